#include "view/play/key_legend.h"

#include "view/art/shapes.h"
#include "view/art/text.h"
#include "view/input/key_names.h"

namespace chainfall {

qreal KeyLegend::paint(QPainter& painter, const QRectF& room) const
{
    constexpr qreal pitch = 31;
    const bool isStack = rules_ == RuleSet::Stack;
    QList<std::pair<QString, QString>> rows{
        {promptForDirections(), KeyNames::tr("Move")},
        {promptFor(Command::Act), isStack ? nameOf(Command::Act) : KeyNames::tr("Pick up a tile")}};
    if (rises_) {
        rows.append({promptFor(Command::Raise), nameOf(Command::Raise)});
    }

    const TextStyle style{15, QFont::Normal, theme().dimText};
    const qreal top = room.bottom() - pitch * static_cast<qreal>(rows.size() + 1);
    QRectF line(room.left(), top, room.width(), pitch);
    drawLine(painter, line,
             isStack ? KeyNames::tr("Drag a block sideways, or:")
                     : KeyNames::tr("Drag a tile onto a neighbour, or:"),
             style);
    for (const auto& [key, meaning] : rows) {
        line.translate(0, pitch);
        drawKeyCap(painter, {line.left(), line.center().y()}, key);
        drawLine(painter, line.adjusted(keyCapWidth(key) + 10, 0, 0, 0), meaning, style);
    }
    return top;
}

} // namespace chainfall
