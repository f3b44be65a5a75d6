#include "view/ui/button.h"

#include "view/ui/focus.h"

#include <QKeyEvent>

namespace chainfall {

Pressable::Pressable(QWidget* parent) : Painted(parent)
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
}

void Pressable::paintFace(QPainter& painter, const QRectF& box, const QColor& fill) const
{
    const qreal radius = std::min(16.0, box.height() / 3);
    drawCard(painter, box, radius);
    if (isEnabled() && fill.isValid()) {
        fillRounded(painter, box, radius, fill);
    }
    if (isEnabled() && underMouse() && !isDown()) {
        fillRounded(painter, box, radius, fill.isValid() ? fill.lighter(115) : theme().raised);
    }
    if (hasFocus()) {
        drawFocusRing(painter, box, radius);
    }
}

void Pressable::keyPressEvent(QKeyEvent* event)
{
    if (isArrow(event->key())) {
        event->ignore();
    } else if (!isEnter(event->key())) {
        QAbstractButton::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        click();
    }
}

Button::Button(QAction* action, QWidget* parent, Look look)
    : Pressable(parent)
    , action_(action)
    , look_(look)
{
    setObjectName(action->objectName());
    connect(this, &Button::clicked, action, &QAction::trigger);
    connect(action, &QAction::changed, this, &Button::followAction);
    followAction();
}

void Button::setDetail(const QString& detail)
{
    setAccessibleDescription(detail);
    update();
}

QString Button::prompt() const
{
    const auto* action = qobject_cast<Action*>(action_);
    return action ? action->prompt() : QString();
}

void Button::followAction()
{
    setAccessibleName(action_->text());
    setEnabled(action_->isEnabled());
    update();
}

void Button::paint(QPainter& painter, const QRectF& box)
{
    const bool isLit = look_ == Look::Primary || action_->isChecked();
    const bool isQuiet = look_ == Look::Quiet && !isLit && !(isEnabled() && underMouse());
    if (!isQuiet) {
        paintFace(painter, box, isLit ? theme().accent : QColor());
    }
    const QColor ink = isQuiet ? theme().dimText : theme().text;

    const qreal padding = box.width() < 200 ? 12 : 20;
    QRectF textBox = box.adjusted(padding, 0, -padding, 0);
    TextStyle style{isLit && box.height() > 50 ? 22 : 18, isLit ? QFont::DemiBold : QFont::Medium,
                    unlessDisabled(*this, isLit ? theme().onAccent : ink), Qt::AlignCenter};
    if (const QString key = prompt(); !key.isEmpty()) {
        const qreal left = box.right() - padding * 0.75 - keyCapWidth(key);
        drawKeyCap(painter, {left, box.center().y()}, key,
                   isLit ? style.color : unlessDisabled(*this, theme().dimText));
        textBox.setRight(left - 6);
        const qreal margin = box.right() - textBox.right();
        if (isCentered_ && lineWidth(action_->text(), style) < box.width() - 2 * margin) {
            textBox.setLeft(box.left() + margin);
        } else {
            style.align = Qt::AlignLeft | Qt::AlignVCenter;
        }
    }
    if (const QString detail = accessibleDescription(); !detail.isEmpty()) {
        const qreal split = box.center().y() + 4;
        drawLine(painter, {textBox.left(), split, textBox.width(), 20}, detail,
                 {15, QFont::Medium, style.color, style.align});
        textBox = {textBox.left(), split - 28, textBox.width(), 28};
    }
    drawLine(painter, textBox, action_->text(), style);
}

} // namespace chainfall
