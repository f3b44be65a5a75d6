#include "view/board/voice.h"

namespace chainfall {

void Voice::follow(const Events& events, const Game& game, const Pointing& hands)
{
    for (const Cue& cue : board_.follow(events, game)) {
        speaker().play(cue);
    }
    followHands(events, hands);
    if (!std::exchange(inDanger_, game.isInDanger()) && inDanger_) {
        play(Sound::Danger);
    }
}

void Voice::play(Sound sound) const
{
    speaker().play({.sound = sound, .pan = pan_});
}

void Voice::followHands(const Events& events, const Pointing& hands)
{
    const Pointing before = std::exchange(hands_, hands);
    const bool selects = hands.selected && !before.selected && !before.isGripping;
    if (selects || (hands.isGripping && !before.isGripping)) {
        play(Sound::PickUp);
    } else if (before.isGripping && !hands.isGripping) {
        play(Sound::LetGo);
    } else if (before.cursor && hands.cursor && hands.cursor != before.cursor
               && !events.rowEntered) {
        play(Sound::Cursor);
    }
}

} // namespace chainfall
