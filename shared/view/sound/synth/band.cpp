#include "view/sound/synth/band.h"

namespace chainfall::sound {

void Band::start(const Note& note)
{
    constexpr std::size_t mostVoices = 64;
    if (voices_.size() >= mostVoices) {
        voices_[voices_.size() - mostVoices].cut();
        // Those that have not begun, as in a burst of cues, go at once.
        std::erase_if(voices_, [](const Voice& voice) { return voice.isOver(); });
    }
    voices_.emplace_back(note, ++started_);
}

void Band::playOn(Stage& stage)
{
    for (Voice& voice : voices_) {
        voice.playOn(stage);
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.isOver(); });
}

} // namespace chainfall::sound
