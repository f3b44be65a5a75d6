#include "game/flows/action_flow.h"

#include "game/play/arcade_view.h"
#include "game/play/cascade_view.h"
#include "game/screens/arcade_screen.h"
#include "game/screens/cascade_screen.h"
#include "game/versus/versus_screen.h"
#include "game/versus/versus_view.h"

namespace chainfall::game {

void ActionFlow::showArcade()
{
    const auto back = [this] { showArcade(); };
    auto* modes = lobby_.screens.show<ArcadeScreen>(lobby_.showTitle, lobby_.player);
    connect(modes, &ArcadeScreen::stagesWanted, this, [this, back] { puzzles_.showStages(back); });
    connect(modes, &ArcadeScreen::chosen, this, &ActionFlow::play);
}

void ActionFlow::showCascade()
{
    auto* modes = lobby_.screens.show<CascadeScreen>(lobby_.showTitle, lobby_.player);
    connect(modes, &CascadeScreen::chosen, this, [this](Mode mode) { play(mode); });
}

void ActionFlow::play(Contest contest)
{
    if (contest.mode == Mode::Rush || contest.mode == Mode::Classic
        || contest.mode == Mode::Powers) {
        lobby_.play<CascadeView>([this] { showCascade(); }, lobby_.clock, lobby_.player,
                                 contest.mode);
    } else {
        lobby_.offerReview(lobby_.play<ArcadeView>([this] { showArcade(); }, lobby_.clock,
                                                   lobby_.player, contest));
    }
}

void ActionFlow::showVersus()
{
    auto* sides = lobby_.screens.show<VersusScreen>(lobby_.showTitle,
                                                    lobby_.player.settings.versus(), lobby_.pads);
    connect(sides, &VersusScreen::chosen, this, &ActionFlow::playMatch);
    connect(sides, &VersusScreen::onlineWanted, this, &ActionFlow::onlineWanted);
}

void ActionFlow::playMatch(const Setup& setup)
{
    lobby_.player.settings.setVersus(setup);
    auto* view = lobby_.play<VersusView>([this] { showVersus(); }, lobby_.clock,
                                         lobby_.player.replays, setup);
    const std::optional<int> person = lonePlayerOf(setup);
    connect(view, &VersusView::reviewWanted, this,
            [this, person](const Replay& round) { lobby_.review(round, person.value_or(0)); });
    if (person) {
        connect(view, &VersusView::matchWon, this,
                [this, person, strength = setup[1 - *person].strength](int side) {
                    lobby_.player.training.update(
                        [strength, isWon = side == person](TrainingRecord& record) {
                            record.rivals[strength].add(isWon);
                        });
                });
    }
}

} // namespace chainfall::game
