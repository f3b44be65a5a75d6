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
    if (contest.mode == Mode::Rush || contest.mode == Mode::Classic) {
        lobby_.play<CascadeView>([this] { showCascade(); }, lobby_.clock, lobby_.player,
                                 contest.mode);
    } else {
        lobby_.play<ArcadeView>([this] { showArcade(); }, lobby_.clock, lobby_.player, contest);
    }
}

void ActionFlow::showVersus()
{
    auto* sides = lobby_.screens.show<VersusScreen>(lobby_.showTitle,
                                                    lobby_.player.settings.versus(), lobby_.pads);
    connect(sides, &VersusScreen::chosen, this, [this](const Setup& setup) {
        lobby_.player.settings.setVersus(setup);
        lobby_.play<VersusView>([this] { showVersus(); }, lobby_.clock, lobby_.player.replays,
                                setup);
    });
}

} // namespace chainfall::game
