#include "game/pads/pad_router.h"

#include "view/input/key_names.h"
#include "view/ui/action.h"
#include "view/ui/focus.h"
#include "view/ui/screen.h"

#include <QApplication>
#include <QDialog>

namespace chainfall::game {
namespace {

/// `Command` and `PadButton` both begin with the four directions, in this order.
constexpr std::array arrowKeys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};

std::optional<Command> directionOf(PadButton button)
{
    const auto command = static_cast<Command>(button);
    return isDirection(command) ? std::optional(command) : std::nullopt;
}

/// A screen that holds the focus itself is being played, and has no menu to work.
bool isMenu(const QWidget* focus)
{
    return focus != nullptr && qobject_cast<const Screen*>(focus) == nullptr;
}

bool isAcceptedFrom(QWidget* focus, PadEvent& event)
{
    for (QWidget* widget = focus; widget; widget = widget->parentWidget()) {
        event.ignore();
        QCoreApplication::sendEvent(widget, &event);
        if (event.isAccepted()) {
            return true;
        }
    }
    return false;
}

Action* actionFor(const QWidget& focus, const PadEvent& event)
{
    for (const QWidget* widget = &focus; widget; widget = widget->parentWidget()) {
        for (QAction* any : widget->actions()) {
            auto* action = qobject_cast<Action*>(any);
            if (action && action->isEnabled() && action->answersTo(event)) {
                return action;
            }
        }
    }
    return nullptr;
}

} // namespace

PadRouter::PadRouter(const Gamepads& pads, Clock& clock) : clock_(clock)
{
    setPadInUse(std::nullopt);
    connect(&pads, &Gamepads::changed, this, &PadRouter::route);
    connect(&pads, &Gamepads::plugged, this, [] { setPadInUse(std::nullopt); });
    connect(&clock, &Clock::ticked, this, &PadRouter::repeatDirection);
    QCoreApplication::instance()->installEventFilter(this);
}

bool PadRouter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Shortcut || type == QEvent::KeyPress || type == QEvent::MouseButtonPress) {
        setPadInUse(std::nullopt);
    }
    return false;
}

void PadRouter::route(int pad, PadButton button, bool pressed)
{
    if (const auto direction = directionOf(button); direction && !pressed) {
        held_.release(*direction);
    }
    // The desktop's file dialog is not made for a gamepad, but must not trap one.
    if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        if (pressed && (button == PadButton::B || button == PadButton::Back)) {
            dialog->reject();
        }
        return;
    }
    QWidget* focus = QApplication::focusWidget();
    if (!focus) {
        return;
    }
    if (pressed) {
        setPadInUse(pad);
    }
    PadEvent event(pad, button, pressed);
    if (!isAcceptedFrom(focus, event) && pressed) {
        workMenu(*focus, event);
    }
}

void PadRouter::workMenu(QWidget& focus, const PadEvent& event)
{
    const std::optional<Command> direction = directionOf(event.button);
    if (isMenu(&focus) && direction) {
        held_.press(*direction);
        clock_.wake();
        pressPastShortcuts(focus, arrowKeys.at(static_cast<int>(*direction)));
    } else if (isMenu(&focus) && event.button == PadButton::A) {
        pressPastShortcuts(focus, Qt::Key_Return);
    } else if (Action* action = actionFor(focus, event)) {
        action->trigger();
    }
}

void PadRouter::repeatDirection()
{
    constexpr Repeat menuRepeat{.delay = 24, .interval = 6};
    if (held_.isEmpty()) {
        return;
    }
    clock_.wake();
    QWidget* focus = QApplication::focusWidget();
    if (const auto direction = held_.tick(menuRepeat); direction && isMenu(focus)) {
        pressPastShortcuts(*focus, arrowKeys.at(static_cast<int>(*direction)));
    }
}

} // namespace chainfall::game
