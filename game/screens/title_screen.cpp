#include "game/screens/title_screen.h"

#include "view/art/cell_painter.h"

#include <QKeyEvent>
#include <QPainterPath>

namespace chainfall::game {
namespace {

/// The choices stand in two columns of this many, and the last one stands under both.
constexpr int choicesInColumn = 4;

void paintLogo(QPainter& painter, QPointF baselineCenter)
{
    static constexpr std::array colors{Color::Red,  Color::Orange, Color::Yellow, Color::Green,
                                       Color::Cyan, Color::Blue,   Color::Purple};
    const QString name = TitleScreen::tr("Chainfall");
    const TextStyle style{116, QFont::Black};
    qreal left = baselineCenter.x() - lineWidth(name, style) / 2;
    for (qsizetype index = 0; index < name.size(); ++index) {
        const Shades& shades = theme().shadesOf(colors[index % colors.size()]);
        QPainterPath letter;
        letter.addText(left, baselineCenter.y(), style.font(), name[index]);
        QLinearGradient gradient(0, baselineCenter.y() - 90, 0, baselineCenter.y());
        gradient.setStops({{0, shades.light}, {0.85, shades.main}});
        painter.fillPath(letter.translated(0, 7), shades.dark);
        painter.fillPath(letter, gradient);
        left += lineWidth(name[index], style);
    }
}

/// A heap of blocks, as scenery. Rows are given top first.
void paintHeap(QPainter& painter, QPointF bottomLeft, std::initializer_list<std::string_view> rows)
{
    const qreal ratio = painter.deviceTransform().m11();
    const qreal cell = std::round(50 * ratio) / ratio;
    painter.save();
    painter.translate(bottomLeft);
    painter.scale(cell, cell);
    CellPainter cells(painter);
    int row = static_cast<int>(rows.size());
    for (const std::string_view letters : rows) {
        --row;
        for (int column = 0; column < std::ssize(letters); ++column) {
            if (const Color color = colorOfLetter(letters[column]).value_or(Color::None);
                color != Color::None) {
                cells.block(rectOf(Cell{column, row}), {color});
            }
        }
    }
    painter.restore();
}

} // namespace

TitleScreen::TitleScreen()
    : actions_{
        .puzzles = addChoice("puzzles", tr("Puzzles")),
        .daily = addChoice("daily", tr("Daily puzzle")),
        .endless = addChoice("endless", tr("Endless puzzles")),
        .editor = addChoice("editor", tr("Level editor")),
        .arcade = addChoice("arcade", tr("Arcade")),
        .versus = addChoice("versus", tr("Versus")),
        .cascade = addChoice("cascade", tr("Cascade")),
        .replays = addChoice("replays", tr("Replays")),
        .quit = addChoice("quit", tr("Quit")),
    }
{
    setFocusProxy(buttons_.first());
}

QAction* TitleScreen::addChoice(const char* name, const QString& text)
{
    QAction* action = makeAction(this, name, text);
    buttons_ << new Button(action, this,
                           buttons_.isEmpty() ? Button::Look::Primary : Button::Look::Plain);
    buttons_.last()->installEventFilter(this);
    return action;
}

/// Up and down go through the choices in order. Left and right go to the other column.
bool TitleScreen::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const qsizetype index = buttons_.indexOf(watched);
    if ((key != Qt::Key_Left && key != Qt::Key_Right) || index >= 2 * choicesInColumn) {
        return false;
    }
    buttons_[index % choicesInColumn + (key == Qt::Key_Right ? choicesInColumn : 0)]->setFocus();
    return true;
}

Page TitleScreen::layOut()
{
    const Page page = Page::covering({640, 720}, *this);
    const QRectF first(page.size.width() / 2 - 262, page.size.height() / 2 - 62, 256, 54);
    for (int index = 0; index < 2 * choicesInColumn; ++index) {
        const int column = index / choicesInColumn;
        page.place(*buttons_[index],
                   first.translated(268 * column, 63 * (index % choicesInColumn)));
    }
    page.place(*buttons_.last(), {page.size.width() / 2 - 80, first.top() + 272, 160, 48});
    return page;
}

void TitleScreen::paintPage(QPainter& painter, const Page& page)
{
    const QPointF middle(page.size.width() / 2, page.size.height() / 2);
    paintLogo(painter, middle - QPointF(0, 190));
    drawLine(painter, {middle.x() - 300, middle.y() - 166, 600, 30},
             tr("Swap, drop, and set off the chain"),
             {20, QFont::Normal, theme().dimText, Qt::AlignCenter});
    drawLine(painter, {middle.x() - 262, middle.y() - 96, 256, 24}, tr("Take your time"),
             TextStyle::caption(Qt::AlignCenter));
    drawLine(painter, {middle.x() + 6, middle.y() - 96, 256, 24}, tr("Play for the score"),
             TextStyle::caption(Qt::AlignCenter));
    const qreal inset = std::min(0.0, middle.x() - 500);
    paintHeap(painter, {inset, page.size.height()},
              {".Y....", "......", "P.....", "GR....", "BRC...", "YGPB..", "RCCYG.", "GPRBBY"});
    paintHeap(painter, {page.size.width() - 300 - inset, page.size.height()},
              {"...C..", "......", ".....R", "....GO", "...PYB", "..BGYP", "OGRRCB"});
}

} // namespace chainfall::game
