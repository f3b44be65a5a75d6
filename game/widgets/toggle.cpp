#include "game/widgets/toggle.h"

#include "game/widgets/row.h"

namespace chainfall::game {

Toggle::Toggle(QWidget* parent, const QString& label) : Pressable(parent)
{
    setAccessibleName(label);
    setCheckable(true);
    connect(this, &Toggle::clicked, this, [] { speaker().play({Sound::Choose}); });
}

void Toggle::paint(QPainter& painter, const QRectF& box)
{
    const QRectF slot(box.right() - 72, box.center().y() - 14, 54, 28);
    paintRow(painter, *this, {slot.left() - 8, 0, 80, box.height()});
    fillRounded(painter, slot, 14, isChecked() ? theme().good : theme().raised);
    const QPointF knob(isChecked() ? slot.right() - 14 : slot.left() + 14, slot.center().y());
    if (isChecked()) {
        drawCheck(painter, knob - QPointF(24, 0), 10, theme().good);
    }
    fillCircle(painter, knob, 10, isChecked() ? theme().ink : theme().dimText);
}

} // namespace chainfall::game
