#include "editor/board/board_focus.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>

namespace chainfall::editor {
namespace {

/// The button that clears a field belongs to the typing in that field.
bool leavesFocusBehind(const QAbstractButton& button)
{
    return (button.focusPolicy() & Qt::ClickFocus) == 0
           && qobject_cast<QLineEdit*>(button.parent()) == nullptr;
}

} // namespace

BoardFocus::BoardFocus(QWidget& page) : QObject(&page), page_(page)
{
    qApp->installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* from) {
        if (from && (!from->isVisible() || !from->isEnabled()) && isInWindowOrDock(*from)
            && page_.isVisible()) {
            page_.setFocus();
        }
    });
}

void BoardFocus::take()
{
    if (!page_.isVisible()) {
        return;
    }
    page_.setFocus();
    if (qobject_cast<QDockWidget*>(QApplication::activeWindow())) {
        page_.activateWindow();
    }
}

bool BoardFocus::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress) {
        const auto* button = qobject_cast<QAbstractButton*>(watched);
        if (button && leavesFocusBehind(*button) && isInWindowOrDock(*button)) {
            take();
        }
    }
    return false;
}

bool BoardFocus::isInWindowOrDock(const QWidget& widget) const
{
    const QWidget* window = widget.window();
    return (qobject_cast<const QDockWidget*>(window) ? window->parentWidget() : window)
           == page_.window();
}

} // namespace chainfall::editor
