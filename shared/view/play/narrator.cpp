#include "view/play/narrator.h"

#include "view/access/announce.h"
#include "view/input/key_names.h"
#include "view/speech/goal_words.h"

namespace chainfall {

QString textOf(const Highlight& highlight)
{
    QStringList parts;
    if (highlight.mistake) {
        parts << Speech::tr("The cross is on %1.").arg(spokenSwap(*highlight.mistake));
    }
    if (highlight.row) {
        parts << Speech::tr("Row %1").arg(*highlight.row + 1);
    }
    if (highlight.swap) {
        parts << Speech::tr("The arrows are on %1.").arg(spokenSwap(*highlight.swap));
    }
    if (const std::optional<Gesture> hand = highlight.gesture) {
        const std::optional<Swap> swap = Swap::between(hand->from, hand->to);
        parts << (swap ? Speech::tr("Try swapping %1.").arg(spokenSwap(*swap))
                       : Speech::tr("%1 raises the stack.").arg(promptFor(Command::Raise)));
    }
    return sentences(parts);
}

Narrator::Narrator(PlayScreen& screen) : screen_(screen)
{
    for (const Command command : readOutCommands) {
        Action* action = makeAction(&screen, "readOut", nameOf(command), command);
        action->setSound(Sound::Focus);
        connect(action, &QAction::triggered, this, [this, command] { read(command); });
        readings_ << action;
    }
    connect(&screen.goalPanel(), &GoalPanel::noteChanged, this, [this](const QString& note) {
        note_ = note;
        isNoteNew_ = true;
        followAdvice();
    });
}

void Narrator::introduce()
{
    isLevelNew_ = isScreenReaderOn();
    followAdvice();
}

void Narrator::noteJump()
{
    if (!isScreenReaderOn()) {
        return;
    }
    report_ = {};
    goal_ = game().goalParts();
    warning_.clear();
    selected_.reset();
    highlight_ = {};
    screen_.board().tellChanges();
}

void Narrator::explainJump(const QString& word)
{
    if (isScreenReaderOn()) {
        say(sentences({word, limitsText(game())}));
    }
}

void Narrator::noteEvents(const Events& events, const Game& game)
{
    if (isScreenReaderOn()) {
        report_.note(events, game);
    }
}

void Narrator::follow()
{
    if (!isScreenReaderOn()) {
        return;
    }
    const Game& now = game();
    const bool isDue = report_.isDue(now);
    if (std::exchange(wasSettled_, now.settled()) != now.settled() || isDue) {
        screen_.board().tellChanges();
    }
    if (isDue) {
        say(std::exchange(report_, {}).text());
        say(standingText(std::exchange(goal_, now.goalParts()), now));
        nextReading_ = 0;
    }
    if (const QString warning = warningText(now); std::exchange(warning_, warning) != warning) {
        say(warning);
    }
    const std::optional<SwapWindow> window = screen_.frame().highlight.window;
    const bool isOpen = window && window->isOpenFor(now);
    if (!std::exchange(wasWindowOpen_, isOpen) && isOpen) {
        say(Speech::tr("Swap now!"));
    }
    followHands();
}

void Narrator::followHands()
{
    if (!isScreenReaderOn()) {
        return;
    }
    const Pointing hands = screen_.frame().pointing;
    const bool hasMoved = std::exchange(cursor_, hands.cursor) != hands.cursor;
    if (hasMoved) {
        screen_.board().tellChanges();
        nextReading_ = 0;
    }
    if (std::exchange(selected_, hands.selected) == hands.selected) {
        return;
    }
    if (selected_) {
        say(Speech::tr("Picked up %1.").arg(screen_.board().words().cell(*selected_)));
    } else if (!hasMoved && hands.waiting.empty()) {
        say(Speech::tr("Put down."));
    }
}

void Narrator::followAdvice()
{
    if (isScreenReaderOn()) {
        QMetaObject::invokeMethod(this, &Narrator::sayAdvice, Qt::QueuedConnection);
    }
}

void Narrator::sayAdvice()
{
    const Highlight highlight = screen_.frame().highlight;
    const bool pointsElsewhere = textOf(std::exchange(highlight_, highlight)) != textOf(highlight);
    const bool isNoteNew = std::exchange(isNoteNew_, false);
    if (std::exchange(isLevelNew_, false)) {
        screen_.board().tellArrival();
        say(levelText());
        say(std::exchange(hasNamedKeys_, true) ? QString() : keysText(readings_));
        return;
    }
    say(isNoteNew ? note_ : QString());
    say(pointsElsewhere ? textOf(highlight) : QString());
}

bool Narrator::readsOutFor(const PadEvent& event)
{
    if (!isScreenReaderOn() || !event.pressed || event.button != PadButton::RightStick) {
        return false;
    }
    const auto isTaken = [&](const Action* action) {
        return action->isEnabled() && action->answersTo(event);
    };
    if (std::ranges::any_of(screen_.findChildren<Action*>(), isTaken)) {
        return false;
    }
    readings_[nextReading_]->trigger();
    nextReading_ = (nextReading_ + 1) % static_cast<int>(readings_.size());
    return true;
}

void Narrator::read(Command command)
{
    if (!isScreenReaderOn()) {
        return;
    }
    emit readOut();
    screen_.board().tellChanges();
    if (command != Command::ReadGoal) {
        return say(screen_.board().readOut(command));
    }
    say(levelText());
    say(screen_.goalPanel().starText());
    for (const Reading& reading : screen_.statusPanel().readings()) {
        say(reading.name + u' ' + reading.value);
    }
    say(keysText(screen_.actions()));
    say(symbolsText());
}

QString Narrator::levelText() const
{
    const Heading& heading = screen_.goalPanel().heading();
    const bool waits =
        runsOnClock(game().level()) && (screen_.frame().isHeld || game().waitsForInput());
    const QString goal = goalText(game());
    return sentences({heading.title, goal.isEmpty() ? heading.aim : goal, limitsText(game()),
                      QString::fromStdString(game().level().hint), note_,
                      textOf(screen_.frame().highlight),
                      waits ? Speech::tr("The clock waits for you.") : QString()});
}

/// The board's own keys, and then those of the actions that can be used now.
QString Narrator::keysText(const QList<QAction*>& actions) const
{
    QStringList keys;
    const auto add = [&](const QString& name, const QString& key) {
        keys << (key.isEmpty() ? QString() : name + QLatin1String(": ") + key);
    };
    add(nameOf(Command::Act), promptFor(Command::Act));
    add(nameOf(Command::Raise), game().level().rise ? promptFor(Command::Raise) : QString());
    for (const QAction* any : actions) {
        const auto* action = qobject_cast<const Action*>(any);
        if (action && action->isEnabled() && action->isVisible()) {
            add(action->text(), action->prompt());
        }
    }
    return sentences(keys);
}

void Narrator::say(const QString& text) const
{
    if (screen_.isVisible()) {
        announce(screen_, text);
    }
}

} // namespace chainfall
