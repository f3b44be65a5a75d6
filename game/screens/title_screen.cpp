#include "game/screens/title_screen.h"

#include "view/art/cell_painter.h"

#include <QPainterPath>

namespace chainfall::game {
namespace {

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
        .cascade = addChoice("cascade", tr("Cascade")),
        .editor = addChoice("editor", tr("Level editor")),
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
    return action;
}

Page TitleScreen::layOut()
{
    const Page page = Page::covering({640, 720}, *this);
    QRectF box(page.size.width() / 2 - 160, page.size.height() / 2 - 86, 320, 54);
    for (Button* button : buttons_) {
        page.place(*button, box);
        box.translate(0, 63);
    }
    return page;
}

void TitleScreen::paintPage(QPainter& painter, const Page& page)
{
    const QPointF middle(page.size.width() / 2, page.size.height() / 2);
    paintLogo(painter, middle - QPointF(0, 190));
    drawLine(painter, {middle.x() - 300, middle.y() - 166, 600, 30},
             tr("Swap, drop, and set off the chain"),
             {20, QFont::Normal, theme().dimText, Qt::AlignCenter});
    const qreal inset = std::min(0.0, middle.x() - 500);
    paintHeap(painter, {inset, page.size.height()},
              {".Y....", "......", "P.....", "GR....", "BRC...", "YGPB..", "RCCYG.", "GPRBBY"});
    paintHeap(painter, {page.size.width() - 300 - inset, page.size.height()},
              {"...C..", "......", ".....R", "....GO", "...PYB", "..BGYP", "OGRRCB"});
}

} // namespace chainfall::game
