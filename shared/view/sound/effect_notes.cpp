#include "view/sound/effect_notes.h"

#include "view/sound/synth/instruments.h"

#include <algorithm>
#include <array>

namespace chainfall::sound {
namespace {

constexpr Timbre blip{
    .envelope = {0.002F, 0.022F, 0, 0.02F}, .overtone = {2, 0.2F, 0.02F}, .room = 0.08F};
constexpr Timbre bubble{.envelope = {0.002F, 0.06F, 0, 0.05F},
                        .overtone = {2, 0.25F, 0.03F},
                        .glide = {-7, 0.008F},
                        .room = 0.25F};
constexpr Timbre lift{.wave = Wave::Round,
                      .envelope = {0.006F, 0.045F, 0, 0.03F},
                      .glide = {-7, 0.02F},
                      .room = 0.1F};
constexpr Timbre drop{
    .wave = Wave::Round, .envelope = {0.004F, 0.04F, 0, 0.03F}, .glide = {5, 0.015F}, .room = 0.1F};
constexpr Timbre bump{.wave = Wave::Hollow,
                      .envelope = {0.004F, 0.05F, 0, 0.02F},
                      .glide = {2, 0.03F},
                      .filter = {1400, 600, 0.04F},
                      .room = 0.05F};
constexpr Timbre thud{.wave = Wave::Round,
                      .envelope = {0.002F, 0.035F, 0, 0.03F},
                      .glide = {9, 0.012F},
                      .room = 0.05F};
constexpr Timbre boom{.wave = Wave::Round,
                      .envelope = {0.002F, 0.15F, 0, 0.12F},
                      .modulator = {1.5F, 0.25F, 0.06F},
                      .glide = {14, 0.03F},
                      .room = 0.15F};
constexpr Timbre heave{
    .wave = Wave::Round, .envelope = {0.025F, 0.06F, 0, 0.04F}, .glide = {-5, 0.04F}, .room = 0.1F};
constexpr Timbre glass{
    .envelope = {0.002F, 0.16F, 0, 0.15F}, .overtone = {2.76F, 0.25F, 0.07F}, .room = 0.6F};
constexpr Timbre beep{
    .wave = Wave::Hollow, .envelope = {0.004F, 0.1F, 0.6F, 0.04F}, .filter = {3000, 1800, 0.1F}};
constexpr Timbre dart{.wave = Wave::Hollow,
                      .envelope = {0.004F, 0.1F, 0, 0.06F},
                      .glide = {-19, 0.05F},
                      .filter = {1200, 4000, 0.08F},
                      .room = 0.35F};
constexpr Timbre rewind{
    .wave = Wave::Round, .envelope = {0.045F, 0.02F, 0, 0.02F}, .glide = {5, 0.03F}};
constexpr Timbre swish{.wave = Wave::Noise,
                       .envelope = {0.012F, 0.022F, 0, 0.02F},
                       .filter = {900, 3600, 0.04F},
                       .room = 0.08F};
constexpr Timbre gust{
    .wave = Wave::Noise, .envelope = {0.18F, 0.12F, 0, 0.1F}, .filter = {400, 3500, 0.35F}};
constexpr Timbre rumble{
    .wave = Wave::Noise, .envelope = {0.002F, 0.13F, 0, 0.1F}, .filter = {900, 140, 0.06F}};
constexpr Timbre crack{.wave = Wave::Noise,
                       .envelope = {0.001F, 0.04F, 0, 0.04F},
                       .filter = {4200, 900, 0.03F},
                       .room = 0.35F};

/// Notes of one instrument, evenly spaced. Degrees count along the scale: 0 is the C above middle
/// C, and 5 the next.
struct Run {
    const Timbre* timbre;
    std::vector<int> degrees;
    float level;
    float gap = 0; ///< Seconds from note to note. With 0 they are a chord.
    float start = 0;
    float seconds = 0.5F;
};

std::vector<Run> runsOf(Sound sound)
{
    using namespace instruments;
    switch (sound) {
    case Sound::Cursor:
        return {{&woodBlock, {3}, 0.17F}};
    case Sound::PickUp:
        return {{&lift, {1}, 0.27F}};
    case Sound::LetGo:
        return {{&drop, {-2}, 0.24F}};
    case Sound::Swap:
        return {{&swish, {0}, 0.2F}, {&blip, {-1, 2}, 0.27F, 0.035F}};
    case Sound::Refuse:
        return {{&bump, {-6, -7}, 0.28F, 0.085F}};
    case Sound::Land:
        return {{&thud, {-9}, 0.34F}};
    case Sound::Match:
        return {{&chime, {0, 3}, 0.17F, 0.04F}, {&marimba, {-5}, 0.16F}};
    case Sound::Pop:
        return {{&bubble, {-1}, 0.48F}};
    case Sound::Combo:
        return {{&pluck, {-2, 0, 2, 3}, 0.28F, 0.045F}, {&shaker, {0}, 0.1F}};
    case Sound::Chain:
        return {{&lead, {-5, -2, 0}, 0.18F, 0.06F, 0, 0.07F},
                {&lead, {2}, 0.18F, 0, 0.18F, 0.2F},
                {&chime, {2}, 0.14F, 0, 0.18F}};
    case Sound::SlabLand:
        return {{&boom, {-15}, 0.5F}, {&rumble, {0}, 0.6F}};
    case Sound::SlabBreak:
        return {{&crack, {0, 0, 0}, 0.3F, 0.055F},
                {&tom, {-7}, 0.22F},
                {&glass, {9, 6, 8}, 0.07F, 0.05F, 0.04F}};
    case Sound::Uncover:
        return {{&marimba, {-4}, 0.27F, 0, 0, 0.06F}, {&hat, {0}, 0.05F}};
    case Sound::Row:
        return {{&heave, {-8}, 0.22F}};
    case Sound::Stop:
        // It comes with a combo or a chain, and so it rings on after them.
        return {{&glass, {10, 8, 10, 8}, 0.08F, 0.11F}};
    case Sound::Danger:
        return {{&beep, {-1, -3, -1, -3}, 0.17F, 0.13F, 0, 0.08F}};
    case Sound::Shuffle:
        return {{&gust, {0}, 0.2F},
                {&marimba, {0, 3, 1, 4, 2, 5, 3, 6, 4, 7}, 0.11F, 0.06F, 0, 0.08F}};
    case Sound::Attack:
        return {{&dart, {4, 6}, 0.19F, 0.07F}, {&swish, {0}, 0.25F}};
    case Sound::Countdown:
        return {{&beep, {-2}, 0.26F, 0, 0, 0.13F}};
    case Sound::Go:
        return {{&beep, {0, 3, 5}, 0.14F, 0, 0, 0.35F}, {&cymbal, {0}, 0.05F}};
    case Sound::Undo:
        return {{&rewind, {2, -1}, 0.27F, 0.07F}};
    case Sound::Hint:
        return {{&musicBox, {4, 6, 9}, 0.11F, 0.09F, 0, 0.15F}};
    case Sound::Win:
        return {{&vibes, {-2, 0, 2, 3}, 0.19F, 0.09F, 0, 0.15F},
                {&chime, {2, 3, 5}, 0.14F, 0.012F, 0.4F},
                {&piano, {-10, -5, -2, 0}, 0.09F, 0, 0.4F, 1},
                {&glass, {7, 8, 10}, 0.06F, 0.08F, 0.6F}};
    case Sound::Star:
        return {{&chime, {3, 5}, 0.19F, 0.06F}, {&glass, {10}, 0.05F, 0, 0.06F}};
    case Sound::Lose:
        return {{&piano, {2, 1, 0}, 0.22F, 0.2F, 0, 0.2F},
                {&piano, {-11, -6, -3, -1}, 0.12F, 0.02F, 0.62F, 1.2F}};
    case Sound::Fanfare:
        return {{&brass, {-2, 0, 2}, 0.22F, 0.12F, 0, 0.09F},
                {&brass, {-5, 0, 3}, 0.13F, 0, 0.36F, 0.28F},
                {&brass, {2, 3, 4}, 0.2F, 0.12F, 0.72F, 0.09F},
                {&brass, {-10, -2, 2, 5}, 0.12F, 0, 1.08F, 0.9F},
                {&tom, {-12, -10}, 0.3F, 0.72F, 0.36F},
                {&cymbal, {0}, 0.08F, 0, 1.08F},
                {&chime, {5, 7, 8, 10}, 0.07F, 0.09F, 1.2F}};
    case Sound::Focus:
        return {{&blip, {4}, 0.22F}};
    case Sound::Choose:
        return {{&marimba, {2, 5}, 0.22F, 0.06F, 0, 0.08F}};
    case Sound::Back:
        return {{&marimba, {0, -2}, 0.2F, 0.06F, 0, 0.06F}};
    case Sound::Pause:
        return {{&vibes, {3, 1, -2}, 0.15F, 0.075F, 0, 0.1F}};
    case Sound::LastSeconds:
        return {{&woodBlock, {1}, 0.3F}, {&beep, {1}, 0.12F, 0, 0, 0.04F}};
    case Sound::Splinter:
        return {{&crack, {0, 0}, 0.28F, 0.04F}, {&woodBlock, {-4, -6}, 0.24F, 0.045F}};
    case Sound::Snap:
        return {{&hat, {0}, 0.12F}, {&glass, {7, 11}, 0.13F, 0.035F}};
    case Sound::Wipe:
        return {{&swish, {0}, 0.16F}, {&lift, {-3, 2}, 0.2F, 0.05F}};
    case Sound::Creep:
        return {{&shaker, {0, 0, 0}, 0.08F, 0.08F}, {&heave, {-9, -8, -7}, 0.2F, 0.08F}};
    case Sound::AcornOut:
        return {{&drop, {3}, 0.2F}, {&marimba, {0, 3, 5}, 0.2F, 0.07F, 0.1F, 0.1F}};
    case Sound::NewPower:
        return {{&lift, {0}, 0.18F}, {&musicBox, {5, 7, 10}, 0.1F, 0.05F, 0.04F, 0.15F}};
    case Sound::Sweep:
        return {{&dart, {8}, 0.2F}, {&gust, {0}, 0.22F}};
    case Sound::Burst:
        return {{&boom, {-12}, 0.4F}, {&rumble, {0}, 0.45F}, {&crack, {0}, 0.2F}};
    case Sound::Prism:
        return {{&glass, {3, 5, 6, 7, 8, 9, 10, 11}, 0.08F, 0.045F}};
    case Sound::Pair:
        return {{&brass, {-7, -5, -2, 0}, 0.11F, 0.05F, 0, 0.5F},
                {&cymbal, {0}, 0.07F, 0, 0.2F},
                {&tom, {-12, -14}, 0.26F, 0.2F}};
    }
    return {};
}

int pitchOfDegree(int degree)
{
    constexpr std::array scale{0, 2, 4, 7, 9};
    constexpr int notes = scale.size();
    const int fromLowest = degree + 6 * notes;
    return 12 * (fromLowest / notes) + scale.at(fromLowest % notes);
}

} // namespace

std::vector<Note> notesOf(const Cue& cue)
{
    const int step = std::clamp(cue.step, 0, highestStep);
    // The ear is keener higher up.
    const float softening = 1 - 0.025F * static_cast<float>(step);
    std::vector<Note> notes;
    for (const Run& run : runsOf(cue.sound)) {
        float delay = cue.delay + run.start;
        for (const int degree : run.degrees) {
            notes.push_back({run.timbre, pitchOfDegree(degree + step), run.seconds,
                             run.level * softening, cue.pan, delay});
            delay += run.gap;
        }
    }
    return notes;
}

} // namespace chainfall::sound
