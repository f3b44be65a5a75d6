#include "view/sound/speaker.h"

#include <utility>

namespace chainfall {
namespace {

Speaker* speakerInUse = nullptr;

} // namespace

Speaker& speaker()
{
    static Speaker silent;
    return speakerInUse != nullptr ? *speakerInUse : silent;
}

SpeakerInUse::SpeakerInUse(Speaker& used) : previous_(std::exchange(speakerInUse, &used)) { }

SpeakerInUse::~SpeakerInUse()
{
    speakerInUse = previous_;
}

} // namespace chainfall
