#pragma once

#include "options/bindings.h"
#include "view/sound/speaker.h"

#include <QAction>

namespace chainfall {

/// Something that the player can do by a button on screen, by a key, or by a gamepad's button.
/// Its keys work while the focus is within its owner.
class Action : public QAction {
    Q_OBJECT

public:
    Action(QWidget* owner, const char* name, const QString& text);

    void setSound(Sound sound) { sound_ = sound; }
    void setPadButton(std::optional<PadButton> button) { padButton_ = button; }
    /// Takes its keys and buttons from the bindings, and has these keys besides.
    void setCommand(Command command, const QList<QKeySequence>& spareKeys = {});
    /// A key and a button of its own, which it gives up if the player binds them to a command.
    void setSpareKey(Qt::Key key, PadButton button);
    /// Call it when the bindings may have changed.
    void followBindings();

    bool answersTo(const PadEvent& event) const;
    /// What to press for it on the device in use; empty if there is nothing.
    QString prompt() const;

private:
    Sound sound_ = Sound::Choose;
    std::optional<PadButton> padButton_;
    std::optional<Command> command_;
    QList<QKeySequence> spareKeys_;
    std::optional<std::pair<Qt::Key, PadButton>> spare_;
};

/// The first key is the one shown. One that Esc triggers has a gamepad's B too.
Action* makeAction(QWidget* owner, const char* name, const QString& text,
                   const QList<QKeySequence>& keys = {});
Action* makeAction(QWidget* owner, const char* name, const QString& text, Command command);
/// For leaving a screen with a board, where B has other uses: Esc, or a gamepad's Back.
Action* makeLeaveAction(QWidget* owner, const QString& text);

} // namespace chainfall
