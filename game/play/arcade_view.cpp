#include "game/play/arcade_view.h"

#include "game/play/results.h"
#include "model/stack/modes.h"
#include "view/wording.h"

#include <QLocale>

namespace chainfall::game {

ArcadeView::ArcadeView(Clock& clock, PlayerData& player, Contest contest)
    : PlayView(clock)
    , player_(player)
    , contest_(contest)
    , menu_(makeAction(this, "menu", tr("Menu"), {Qt::Key_Escape}))
{
    setUndoAllowed(false);
    playActions().restart->setText(tr("New game"));
    setButtons({playActions().pause, playActions().restart, menu_});
    connect(menu_, &QAction::triggered, this, [this] {
        if (!pausesInstead(game().tally().score)) {
            recordGame();
            emit left();
        }
    });
    connect(this, &PlayView::ticked, this, &ArcadeView::showReadings);
    connect(this, &PlayView::ended, this, &ArcadeView::recordGame);
    ArcadeView::restart();
}

QString ArcadeView::modeName() const
{
    return contest_.mode == Mode::Endless ? tr("Endless") : tr("Time Attack");
}

void ArcadeView::restart()
{
    if (pausesInstead(game().tally().score)) {
        return;
    }
    recordGame();
    recorded_ = false;
    best_ = player_.scores.table(contest_).value(0).score;
    const QString caption = tr("Arcade · tempo %1").arg(contest_.tempo);
    if (contest_.mode == Mode::Endless) {
        play(stack::endlessLevel(contest_.tempo), {caption, modeName()});
    } else {
        play(stack::timeAttackLevel(contest_.tempo),
             {caption, modeName(), tr("Score all that you can")});
    }
    showReadings();
    relayout();
}

void ArcadeView::showReadings()
{
    const int speed = stack::speedAt(game().level(), std::max(1, game().tick()));
    QList<Reading> readings{
        {tr("Speed"), QString::number(speed)},
        {tr("Best"), QLocale().toString(std::max<qint64>(best_, game().tally().score))}};
    if (contest_.mode == Mode::Endless) {
        readings.prepend({tr("Time"), elapsedText(game().tick())});
    }
    statusPanel().setExtraReadings(readings);
    statusPanel().follow(game());
}

/// A game that is given up counts too, if it has scored.
void ArcadeView::recordGame()
{
    const Tally& tally = game().tally();
    if (std::exchange(recorded_, true) || (!game().isOver() && tally.score == 0)) {
        return;
    }
    const QString replay =
        player_.replays.record(replayOf(game(), session().moves()),
                               tr("%1 · tempo %2").arg(modeName()).arg(contest_.tempo));
    place_ = player_.scores.add(contest_, {.score = tally.score,
                                           .date = QDate::currentDate(),
                                           .ticks = game().tick(),
                                           .chain = tally.bestChain,
                                           .replays = {replay}});
}

Message ArcadeView::resultMessage()
{
    return {.title = textOf(game().loss()),
            .text = place_ ? textOfPlace(*place_) : QString(),
            .choices = {playActions().restart, menu_},
            .starred = place_ == 1,
            .figures = figuresOf(game())};
}

} // namespace chainfall::game
