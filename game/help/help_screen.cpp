#include "game/help/help_screen.h"

#include "formats/pack.h"
#include "view/input/key_names.h"

namespace chainfall::game {
namespace {

/// A match, a combo, a chain and a slab that breaks.
constexpr const char* demoPack = R"({"format": "chainfall-pack", "version": 1, "levels": [
    {"board": ["B....P", "YRRBRG"], "solution": "d1-e1"},
    {"board": ["..Y...", "P.YB..", "YYGYPB"], "solution": "c1-d1"},
    {"board": [".B....", ".R....", ".R..P.", "RGBBYG"], "solution": "a1-b1"},
    {"board": [".####.", "PRRBRG"], "solution": "d1-e1", "tempo": 6,
     "garbage": [{"at": "b2", "width": 4, "height": 1, "hides": ["GYCP"]}]}]})";

struct ControlLine {
    QString meaning;
    QStringList keys;
};

ControlLine lineOf(Command command)
{
    return {nameOf(command),
            {boundNameOf({Slot::Device::Keys, 0, command}),
             boundNameOf({Slot::Device::Keys, 1, command})}};
}

/// With a gamepad in use, its buttons stand in place of the keys.
QList<ControlLine> controlLines()
{
    QList<ControlLine> lines{{KeyNames::tr("Move"), {promptForDirections()}}};
    for (int index = static_cast<int>(Command::Act); index <= static_cast<int>(Command::Next);
         ++index) {
        const auto command = static_cast<Command>(index);
        lines << (padInUse() ? ControlLine{nameOf(command), {promptFor(command)}}
                             : lineOf(command));
    }
    if (!padInUse()) {
        lines << ControlLine{HelpScreen::tr("Full screen"), {nameOfKey(Qt::Key_F11)}}
              << ControlLine{HelpScreen::tr("Mute"),
                             {nameOfKey((Qt::CTRL | Qt::Key_M).toCombined())}}
              << ControlLine{HelpScreen::tr("Frame rate"), {nameOfKey(Qt::Key_F3)}};
    }
    return lines;
}

void paintControlLine(QPainter& painter, QRectF box, ControlLine line)
{
    line.keys.removeAll(QString());
    std::ranges::reverse(line.keys);
    for (const QString& key : line.keys) {
        box.setRight(box.right() - keyCapWidth(key));
        drawKeyCap(painter, {box.right(), box.center().y()}, key);
        box.setRight(box.right() - 5);
    }
    drawLine(painter, box, line.meaning, {.size = 17});
}

} // namespace

HelpScreen::HelpScreen(Clock& clock)
    : MenuScreen(
        tr("How to play"),
        tr("Drag a block sideways with the mouse or a finger, or use the keys or a gamepad."))
{
    const std::vector<PackEntry> entries = readPack(demoPack).pack.value().entries;
    const auto add = [&](const QString& name, const QString& text) {
        demos_ << new Demo(name, text, entries.at(demos_.size()).level, this);
    };
    add(tr("Match"), tr("Swap to line up three of a colour, across or down. They clear."));
    add(tr("Combo"), tr("Clear four or more at once. It scores more, and stops a rising stack."));
    add(tr("Chain"), tr("Blocks that fall from one match make another. Each link is worth more."));
    add(tr("Garbage"), tr("A slab cannot be swapped. A match beside it turns it into blocks."));
    setFocusProxy(findChild<Button*>());

    connect(&clock, &Clock::ticked, this, [this, &clock] {
        for (Demo* demo : demos_) {
            demo->tick();
        }
        clock.wake();
    });
    clock.wake();
}

void HelpScreen::layOutBody(const Page& page, const QRectF& body)
{
    constexpr qreal demoHeight = 318;
    constexpr qreal gap = 12;
    const qreal pitch = (body.width() + gap) / static_cast<qreal>(demos_.size());
    for (int index = 0; index < demos_.size(); ++index) {
        page.place(*demos_[index],
                   {body.left() + index * pitch, body.top(), pitch - gap, demoHeight});
    }
    more_ = {body.left(), body.top() + demoHeight + 4, body.width(), 60};
    controls_ = {more_.bottomLeft() + QPointF(0, 4), QSizeF(body.width(), 180)};
}

void HelpScreen::paintPage(QPainter& painter, const Page& page)
{
    constexpr int inColumn = 4;
    constexpr qreal gap = 32;
    constexpr std::array edges{0.0, 0.4, 0.7, 1.0}; // The first column has the longest keys.
    MenuScreen::paintPage(painter, page);
    drawWrapped(
        painter, more_,
        tr("In Versus, combos, chains and matches of dark shock blocks drop garbage on your rival.")
            + u'\n'
            + tr("In Cascade, any two neighbours swap if that makes a match, and the board "
                 "refills."),
        {16, QFont::Normal, theme().text, Qt::AlignCenter});
    drawCard(painter, controls_);
    const QRectF inner = controls_.adjusted(22, 12, -22, -10);
    drawLine(painter, {inner.topLeft(), QSizeF(inner.width(), 20)}, tr("Controls"),
             TextStyle::caption());
    const QList<ControlLine> lines = controlLines();
    const qreal width = inner.width() + gap;
    for (int index = 0; index < lines.size(); ++index) {
        const int column = index / inColumn;
        const QRectF box(inner.left() + width * edges.at(column),
                         inner.top() + 22 + index % inColumn * 34,
                         width * (edges.at(column + 1) - edges.at(column)) - gap, 34);
        paintControlLine(painter, box, lines[index]);
    }
}

} // namespace chainfall::game
