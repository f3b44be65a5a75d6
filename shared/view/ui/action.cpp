#include "view/ui/action.h"

#include "options/options.h"
#include "view/input/key_names.h"
#include "view/input/key_places.h"

#include <QWidget>

namespace chainfall {

Action::Action(QWidget* owner, const char* name, const QString& text) : QAction(text, owner)
{
    setObjectName(QLatin1String(name));
    setShortcutContext(Qt::WidgetWithChildrenShortcut);
    setAutoRepeat(false); // A key that is held a moment too long must not act twice.
    owner->addAction(this);
    connect(this, &QAction::triggered, this, [this] { speaker().play({sound_}); });
}

void Action::setCommand(Command command, const QList<QKeySequence>& spareKeys)
{
    command_ = command;
    spareKeys_ = spareKeys;
    connect(&KeyPlaces::instance(), &KeyPlaces::changed, this, &Action::followBindings,
            Qt::UniqueConnection);
    followBindings();
}

void Action::setSpareKey(Qt::Key key, PadButton button)
{
    spare_ = {key, button};
    connect(&KeyPlaces::instance(), &KeyPlaces::changed, this, &Action::followBindings,
            Qt::UniqueConnection);
    followBindings();
}

void Action::followBindings()
{
    if (spare_) {
        const auto [plainKey, button] = *spare_;
        const int key = keyLayout().keyAt(plainKey);
        const Bindings& bindings = options().bindings;
        setShortcut(bindings.slotOfKey(key) ? QKeySequence() : QKeySequence(key));
        const bool isTaken =
            bindings.commandOf({0, button, true}) || bindings.commandOf({1, button, true});
        padButton_ = isTaken ? std::nullopt : std::optional(button);
    }
    if (!command_) {
        return;
    }
    QList<QKeySequence> keys;
    for (int player = 0; player < playerCount; ++player) {
        const Bindings::Code key =
            options().bindings.pressedFor({Slot::Device::Keys, player, *command_});
        if (key && !keys.contains(QKeySequence(*key))) {
            keys << QKeySequence(*key);
        }
    }
    setShortcuts(keys + spareKeys_);
}

bool Action::answersTo(const PadEvent& event) const
{
    return command_ ? options().bindings.commandOf(event) == command_ : padButton_ == event.button;
}

QString Action::prompt() const
{
    if (command_) {
        return promptFor(*command_);
    }
    if (padInUse()) {
        return padButton_ ? nameOf(*padButton_) : QString();
    }
    return shortcut().isEmpty() ? QString() : nameOfKey(shortcut()[0].toCombined());
}

Action* makeAction(QWidget* owner, const char* name, const QString& text,
                   const QList<QKeySequence>& keys)
{
    auto* action = new Action(owner, name, text);
    if (!keys.isEmpty()) {
        setShortcutsForAnyLayout(*action, keys);
    }
    if (keys.contains(QKeySequence(Qt::Key_Escape))) {
        action->setSound(Sound::Back);
        action->setPadButton(PadButton::B);
    }
    return action;
}

Action* makeAction(QWidget* owner, const char* name, const QString& text, Command command)
{
    auto* action = new Action(owner, name, text);
    action->setCommand(command);
    return action;
}

Action* makeLeaveAction(QWidget* owner, const QString& text)
{
    Action* action = makeAction(owner, "menu", text, {Qt::Key_Escape});
    action->setPadButton(PadButton::Back);
    return action;
}

} // namespace chainfall
