#include "view/ui/button.h"

#include "view/ui/panel.h"

#include <QKeyEvent>

namespace chainfall {

Button::Button(QAction* action, QWidget* parent, Look look)
    : QAbstractButton(parent)
    , action_(action)
    , look_(look)
{
    setObjectName(action->objectName());
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &Button::clicked, action, &QAction::trigger);
    connect(action, &QAction::changed, this, &Button::followAction);
    followAction();
}

void Button::followAction()
{
    setAccessibleName(action_->text());
    setEnabled(action_->isEnabled());
    update();
}

QString Button::keyText() const
{
    return action_->shortcut().toString(QKeySequence::NativeText);
}

void Button::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Page page{QSizeF(size()) / unitOf(*this), unitOf(*this), {}};
    page.enter(painter);
    painter.setOpacity(isEnabled() ? 1 : 0.4);

    const QRectF box = QRectF({0, 0}, page.size).adjusted(1, 1, -1, -1);
    const qreal radius = std::min(16.0, box.height() / 3);
    const bool isLit = look_ == Look::Primary || action_->isChecked();
    fillRounded(painter, box, radius, isLit ? theme().accent : theme().card);
    if (isEnabled() && (underMouse() || isDown())) {
        fillRounded(painter, box, radius, faded(Qt::white, isDown() ? 0.04 : 0.1));
    }
    if (hasFocus()) {
        strokeRounded(painter, box, radius, QPen(theme().text, 2));
    }

    const qreal padding = box.width() < 200 ? 12 : 20;
    QRectF textBox = box.adjusted(padding, 0, -padding, 0);
    TextStyle style{.size = box.height() > 52 ? 21 : 18, .align = Qt::AlignCenter};
    if (const QString key = keyText(); !key.isEmpty()) {
        const TextStyle keyStyle{13, QFont::DemiBold, isLit ? theme().text : theme().dimText,
                                 Qt::AlignCenter};
        const qreal width = std::max(padding * 2, lineWidth(key, keyStyle) + 14);
        const QRectF cap(box.right() - padding * 0.75 - width, box.center().y() - 13, width, 26);
        fillRounded(painter, cap, 7, faded(Qt::white, 0.14));
        drawLine(painter, cap, key, keyStyle);
        textBox.setRight(cap.left() - 6);
        style.align = Qt::AlignLeft | Qt::AlignVCenter;
    }
    drawLine(painter, textBox, action_->text(), style);
}

void Button::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

QAction* makeAction(QWidget* owner, const char* name, const QString& text,
                    const QList<QKeySequence>& keys)
{
    auto* action = new QAction(text, owner);
    action->setObjectName(QLatin1String(name));
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    owner->addAction(action);
    return action;
}

} // namespace chainfall
