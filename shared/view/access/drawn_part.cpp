#include "view/access/drawn_part.h"

namespace chainfall {

QWindow* DrawnPart::window() const
{
    return owner_ ? owner_->window()->windowHandle() : nullptr;
}

QAccessibleInterface* DrawnPart::parent() const
{
    return QAccessible::queryAccessibleInterface(owner_);
}

QRect DrawnPart::onScreen(const QRect& box) const
{
    return owner_ ? box.translated(owner_->mapToGlobal(QPoint())) : QRect();
}

DrawnText::DrawnText(QWidget& owner, QAccessible::Role role, QString text, const QRect& box)
    : DrawnPart(owner)
    , role_(role)
    , text_(std::move(text))
    , box_(box)
{
}

QString DrawnText::text(QAccessible::Text kind) const
{
    return kind == QAccessible::Name ? text_ : QString();
}

QAccessible::State DrawnText::state() const
{
    QAccessible::State state;
    state.readOnly = 1;
    state.invisible =
        role_ == QAccessible::Notification || (isValid() && owner().isVisible()) ? 0 : 1;
    return state;
}

QAccessibleInterface* DrawnParts::at(int index) const
{
    return index >= 0 && index < size() ? QAccessible::accessibleInterface(ids_[index]) : nullptr;
}

int DrawnParts::indexOf(const QAccessibleInterface* part) const
{
    for (int index = 0; index < size(); ++index) {
        if (at(index) == part) {
            return index;
        }
    }
    return -1;
}

void DrawnParts::add(DrawnPart* part)
{
    ids_ << QAccessible::registerAccessibleInterface(part);
}

void DrawnParts::keepLast(int count)
{
    while (size() > count) {
        QAccessible::deleteAccessibleInterface(ids_.takeFirst());
    }
}

} // namespace chainfall
