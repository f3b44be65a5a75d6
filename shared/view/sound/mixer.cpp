#include "view/sound/mixer.h"

#include "view/sound/effect_notes.h"
#include "view/sound/music/pieces.h"

#include <algorithm>

namespace chainfall::sound {

Mixer::Mixer()
{
    players_.emplace(Music::Menus, scoreOf(menusPiece()));
    players_.emplace(Music::Puzzles, scoreOf(puzzlesPiece()));
    players_.emplace(Music::Action, scoreOf(actionPiece()));
    Mixer::setVolumes({});
}

void Mixer::play(const Cue& cue)
{
    if (effectsBus_.isOff()) {
        return;
    }
    for (const Note& note : notesOf(cue)) {
        effects_.start(note);
    }
}

void Mixer::setMusic(Music music)
{
    for (auto& [piece, player] : players_) {
        player.setPlaying(piece == music);
    }
}

void Mixer::setHurry(bool hurry)
{
    players_.at(Music::Action).setPace(hurry ? hurriedPace : 1);
}

void Mixer::setVolumes(const Volumes& volumes)
{
    // What was cut short by a volume of 0 must not come back with the volume.
    if (effectsBus_.isOff()) {
        effects_.clear();
    }
    if (musicBus_.isOff()) {
        for (auto& [piece, player] : players_) {
            player.settle();
        }
    }
    effectsBus_.setVolume(volumes.muted ? 0 : volumes.effects);
    musicBus_.setVolume(volumes.muted ? 0 : volumes.music);
}

Block Mixer::nextBlock()
{
    limiterHoldsSound_ = false;
    Block mix;
    if (playsEffects() || effectsBus_.rings()) {
        mixEffects(mix);
    }
    if (playsMusic() || musicBus_.rings()) {
        mixMusic(mix);
    }
    return limiter_.pass(mix);
}

bool Mixer::isSilent() const
{
    return !playsEffects() && !playsMusic() && !effectsBus_.rings() && !musicBus_.rings()
           && !limiterHoldsSound_;
}

bool Mixer::playsEffects() const
{
    return !effectsBus_.isOff() && !effects_.isSilent();
}

bool Mixer::playsMusic() const
{
    const auto sounds = [](const auto& entry) { return !entry.second.isSilent(); };
    return !musicBus_.isOff() && std::ranges::any_of(players_, sounds);
}

void Mixer::mixEffects(Block& mix)
{
    const bool played = playsEffects();
    Stage stage;
    effects_.playOn(stage);
    effectsBus_.pass(stage, played, mix);
    limiterHoldsSound_ = true;
}

void Mixer::mixMusic(Block& mix)
{
    const bool played = playsMusic();
    Stage stage;
    for (auto& [piece, player] : players_) {
        player.playOn(stage);
    }
    musicBus_.pass(stage, played, mix);
    limiterHoldsSound_ = true;
}

} // namespace chainfall::sound
