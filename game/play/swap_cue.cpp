#include "game/play/swap_cue.h"

namespace chainfall::game {

SwapCue::SwapCue(PlayView& view, const Hinter& hinter) : view_(view), hinter_(hinter)
{
    connect(&view, &PlayView::positionChanged, this, &SwapCue::update);
    connect(&hinter, &Hinter::helped, this, &SwapCue::update);
    connect(&view, &PlayView::ticked, this, &SwapCue::soundOpening);
}

void SwapCue::setWanted(bool wanted)
{
    isWanted_ = wanted;
    update();
}

void SwapCue::update()
{
    const Game& game = view_.game();
    Highlight highlight = view_.highlight();
    highlight.window.reset();
    for (const Moves* plan : {&hinter_.plan(), &game.level().solution}) {
        const auto made = std::ssize(view_.session().moves());
        if ((isWanted_ || !hinter_.plan().empty()) && !highlight.window
            && made < std::ssize(*plan)) {
            highlight.window = windowFor(game, {plan->begin() + made, plan->end()});
        }
    }
    view_.setHighlight(highlight);
}

void SwapCue::soundOpening() const
{
    if (const auto window = view_.highlight().window;
        window && view_.game().tick() + 1 == window->first) {
        speaker().play({Sound::Go});
    }
}

} // namespace chainfall::game
