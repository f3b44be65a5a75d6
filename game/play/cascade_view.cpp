#include "game/play/cascade_view.h"

#include "game/play/results.h"
#include "model/cascade/modes.h"
#include "view/wording.h"

#include <QLocale>

namespace chainfall::game {

CascadeView::CascadeView(Clock& clock, PlayerData& player, Mode mode)
    : PlayView(clock)
    , clock_(clock)
    , player_(player)
    , mode_(mode)
    , carryOn_(makeAction(this, "carryOn", tr("Go")))
    , menu_(makeAction(this, "menu", tr("Menu"), {Qt::Key_Escape}))
{
    setUndoAllowed(false);
    playActions().restart->setText(tr("New game"));
    setButtons({playActions().pause, playActions().restart, menu_});
    connect(carryOn_, &QAction::triggered, this, [this] { startLevel(levelNumber_ + 1); });
    connect(menu_, &QAction::triggered, this, [this] {
        if (!pausesInstead(total())) {
            recordScore();
            emit left();
        }
    });
    connect(this, &PlayView::ticked, this, &CascadeView::onTick);
    connect(this, &PlayView::positionChanged, this, [this] { idleTicks_ = 0; });
    connect(this, &PlayView::ended, this, [this] {
        recordLevel();
        if (game().outcome() == Outcome::Lost) {
            recordScore();
        }
    });
    CascadeView::restart();
}

void CascadeView::restart()
{
    if (pausesInstead(total())) {
        return;
    }
    recordScore();
    recorded_ = false;
    replays_.clear();
    best_ = player_.scores.table(mode_).value(0).score;
    startLevel(1);
}

void CascadeView::startLevel(int number)
{
    banked_ = number == 1 ? 0 : total();
    levelNumber_ = number;
    ticksUntilNextLevel_.reset();
    if (mode_ == Mode::Rush) {
        play(cascade::rushLevel(number), {tr("Cascade · Rush"), tr("Level %1").arg(number)});
    } else {
        play(cascade::classicLevel(),
             {tr("Cascade"), tr("Classic"), tr("Score until no move is left")});
    }
    showTotals();
    relayout();
}

void CascadeView::onTick()
{
    showTotals();
    nudgeIfIdle();
    if (ticksUntilNextLevel_) {
        clock_.wake();
        if (--*ticksUntilNextLevel_ == 0) {
            carryOn_->trigger();
        }
    }
}

void CascadeView::nudgeIfIdle()
{
    constexpr int patience = 6 * ticksPerSecond;
    if (!player_.settings.nudges() || game().isOver() || !game().ready()
        || idleTicks_ >= patience) {
        return;
    }
    clock_.wake();
    if (++idleTicks_ == patience) {
        setHighlight({.swap = Random(game().tally().moves).pick(game().acceptedSwaps())});
    }
}

void CascadeView::showTotals()
{
    QList<Reading> readings{{tr("Best"), QLocale().toString(std::max(best_, total()))}};
    if (mode_ == Mode::Rush) {
        readings.prepend({tr("Total"), QLocale().toString(total())});
    }
    statusPanel().setExtraReadings(readings);
    statusPanel().follow(game());
}

void CascadeView::recordLevel()
{
    const QString title =
        mode_ == Mode::Rush ? tr("Rush · level %1").arg(levelNumber_) : tr("Classic");
    replays_ << player_.replays.record(replayOf(game(), session().moves()), title);
}

/// A game that is given up counts too.
void CascadeView::recordScore()
{
    if (std::exchange(recorded_, true)) {
        return;
    }
    if (!game().isOver() && game().tally().score > 0) {
        recordLevel();
    }
    place_ = player_.scores.add(mode_, {.score = total(),
                                        .level = levelNumber_,
                                        .date = QDate::currentDate(),
                                        .replays = replays_});
}

Message CascadeView::resultMessage()
{
    if (game().outcome() == Outcome::Won) {
        ticksUntilNextLevel_ = 5 * ticksPerSecond / 2;
        clock_.wake();
        const QString goal = QLocale().toString(*cascade::rushLevel(levelNumber_ + 1).goal.score);
        return {tr("Level %1").arg(levelNumber_ + 1),
                tr("Now score %1.").arg(goal),
                Message::Tone::Good,
                {carryOn_}};
    }
    QString text = tr("You scored %1.").arg(QLocale().toString(total()));
    if (place_) {
        text += u'\n' + textOfPlace(*place_);
    }
    return {textOf(game().loss()),
            text,
            Message::Tone::Neutral,
            {playActions().restart, menu_},
            place_ == 1};
}

} // namespace chainfall::game
