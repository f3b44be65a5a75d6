#include "game/flows/review_flow.h"

#include "game/replays/replay_view.h"
#include "game/training/chances_screen.h"
#include "view/wording.h"

namespace chainfall::game {

void ReviewFlow::review(const Replay& replay, int player)
{
    auto* viewer = qobject_cast<ReplayView*>(lobby_.screens.current());
    auto* screen = lobby_.screens.cover<ChancesScreen>(replay, player, lobby_.player.training);
    const auto placeOf = [title =
                              QString::fromStdString(replay.title)](const solver::Chance& chance) {
        return title.isEmpty() ? elapsedText(chance.tick)
                               : tr("%1, at %2").arg(title, elapsedText(chance.tick));
    };
    if (viewer) {
        connect(screen, &ChancesScreen::found, viewer,
                [viewer, screen] { viewer->markChances(screen->ticks()); });
    }
    connect(screen, &ChancesScreen::chosen, this, [this](const solver::Chance& chance) {
        training_.coverWith(chance.exercise, {tr("Your game at %1").arg(elapsedText(chance.tick)),
                                              ChancesScreen::titleOf(chance)});
    });
    connect(screen, &ChancesScreen::replayWanted, this,
            [this, replay, screen](const solver::Chance& chance) {
                ReplayView* cover = replays_.coverWith(replay, chance.tick);
                cover->markChances(screen->ticks());
                connect(cover, &ReplayView::reviewWanted, cover, &Screen::left);
            });
    connect(screen, &ChancesScreen::editorWanted, this,
            [this, placeOf](const solver::Chance& chance) {
                replays_.edit(chance.exercise.level, placeOf(chance));
            });
}

} // namespace chainfall::game
