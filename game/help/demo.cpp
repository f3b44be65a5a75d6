#include "game/help/demo.h"

namespace chainfall::game {
namespace {

constexpr QSizeF demoCells{stack::visibleArea.width + 0.5, 5};

QRectF demoWellIn(const QRectF& card)
{
    const QSizeF size = demoCells.scaled(card.width() - 24, 170, Qt::KeepAspectRatio);
    return {QPointF(card.center().x() - size.width() / 2, card.top() + 50), size};
}

} // namespace

Demo::Demo(const QString& name, const QString& text, const Level& level, QWidget* parent)
    : Panel(parent)
    , start_(level)
    , session_(start_)
    , presenter_(start_, Presenter::Heard::Nothing)
{
    setAccessibleName(name);
    setAccessibleDescription(text);
    startOver();
}

void Demo::startOver()
{
    session_ = Session(start_);
    session_.demonstrate(start_.level().solution);
    presenter_.jumpTo(start_);
    stillTicks_ = 0;
}

void Demo::tick()
{
    const Events events = session_.tick({});
    presenter_.advance(session_.shown(), events);
    presenter_.setHighlight({.swap = session_.announced()});
    if (!session_.isMoving() && ++stillTicks_ == ticksPerSecond) {
        startOver();
    }
    const Page page = Page::within(*this);
    update(page.pixelsOf(demoWellIn(page.box())));
}

void Demo::paint(QPainter& painter, const QRectF& box)
{
    const QRectF well = demoWellIn(box);
    drawCard(painter, box);
    drawLine(painter, {16, 8, box.width() - 32, 38}, accessibleName(),
             {24, QFont::ExtraBold, theme().gold, Qt::AlignCenter});
    drawWrapped(painter, box.adjusted(14, well.bottom() + 10, -14, -8), accessibleDescription(),
                {16, QFont::Normal, theme().text, Qt::AlignHCenter | Qt::AlignTop});
    paintWell(painter, well);
}

void Demo::paintWell(QPainter& painter, const QRectF& box) const
{
    const qreal cell = cellSizeToFit(demoCells, box.size(), painter.deviceTransform().m11());
    fillRounded(painter, box, 12, theme().well);
    painter.setClipRect(box, Qt::IntersectClip);
    painter.translate(box.center().x() - cell * stack::visibleArea.width / 2,
                      box.bottom() - cell / 4);
    painter.scale(cell, cell);

    CellPainter cells(painter);
    const Frame frame = presenter_.frame();
    paintStackPieces(cells, frame);
    paintOverlay(cells, frame);
    frame.effects.paint(cells, 1);
}

} // namespace chainfall::game
