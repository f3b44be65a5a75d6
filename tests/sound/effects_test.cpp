#include "tests/sound/listening.h"
#include "view/sound/effect_notes.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

using sound::Mixer;

Signal signalOf(const std::vector<Cue>& cues, double seconds = 0.5, Volumes volumes = {})
{
    Mixer mixer;
    mixer.setVolumes(volumes);
    for (const Cue& cue : cues) {
        mixer.play(cue);
    }
    return listenTo(mixer, seconds);
}

int crossingsOf(const Signal& signal)
{
    int crossings = 0;
    for (std::size_t index = 1; index < signal.size(); ++index) {
        crossings += signal[index - 1] < 0 && signal[index] >= 0 ? 1 : 0;
    }
    return crossings;
}

TEST(Effects, EachDiffersFromEveryOther)
{
    std::vector<Signal> earlier;
    for (int effect = 0; effect < soundCount; ++effect) {
        const Signal signal = signalOf({{static_cast<Sound>(effect)}});
        for (std::size_t other = 0; other < earlier.size(); ++other) {
            EXPECT_LT(likenessOf(signal, earlier[other]), 0.7) << effect << " and " << other;
        }
        earlier.push_back(signal);
    }
}

TEST(Effects, EachStartsAtOnceAndDiesAway)
{
    Mixer mixer;
    for (int effect = 0; effect < soundCount; ++effect) {
        mixer.play({static_cast<Sound>(effect)});
        EXPECT_GT(peakOf(listenTo(mixer, 0.015)), 0.02) << effect;
        Signal last;
        for (int tenths = 0; tenths < 60 && !mixer.isSilent(); ++tenths) {
            last = listenTo(mixer, 0.1);
        }
        EXPECT_TRUE(mixer.isSilent()) << effect;
        EXPECT_LT(peakOf(last), 1e-4) << effect;
    }
}

TEST(Effects, StayInTheScaleAtAnyStep)
{
    for (int effect = 0; effect < soundCount; ++effect) {
        for (const int step : {-1000, 0, 1, 2, 3, 4, 1000}) {
            for (const sound::Note& note : sound::notesOf({static_cast<Sound>(effect), step})) {
                EXPECT_THAT(note.pitch % 12, testing::AnyOf(0, 2, 4, 7, 9));
            }
        }
    }
}

TEST(Effects, ClimbWithEachStepUpToTheHighest)
{
    for (const Sound effect : {Sound::Pop, Sound::Chain, Sound::Uncover}) {
        int before = 0;
        for (int step = 0; step <= sound::highestStep; ++step) {
            const int crossings =
                crossingsOf(signalOf({{effect, step}}, effect == Sound::Uncover ? 0.15 : 0.06));
            EXPECT_GT(crossings, before) << static_cast<int>(effect) << " at " << step;
            before = crossings;
        }
    }
    EXPECT_EQ(signalOf({{Sound::Pop, 99}}), signalOf({{Sound::Pop, sound::highestStep}}));
}

TEST(Effects, OverlapAsTheirSum)
{
    const Cue early{Sound::Pop};
    const Cue late{Sound::Pop, 0, 0, 0.02F};
    Signal sum = signalOf({early});
    std::ranges::transform(sum, signalOf({late}), sum.begin(), std::plus());
    EXPECT_GT(likenessOf(signalOf({early, late}), sum), 0.9999);
    EXPECT_EQ(peakOf(signalOf({late}, 0.02)), 0);
}

TEST(Effects, ArePanned)
{
    EXPECT_GT(loudnessOf(signalOf({{Sound::Swap, 0, -1}})),
              loudnessOf(signalOf({{Sound::Swap, 0, 1}})) + 15);
}

TEST(Effects, NeverClipInAPileUp)
{
    Mixer mixer;
    mixer.setVolumes({100, 100});
    mixer.setMusic(Music::Action);
    float peak = 0;
    for (int tick = 0; tick < 120; ++tick) {
        for (int effect = 0; effect < soundCount; ++effect) {
            const int chosen = tick % 20 == 0 ? static_cast<int>(Sound::SlabLand) : effect;
            mixer.play({static_cast<Sound>(chosen), tick % 5, -1});
        }
        peak = std::max(peak, peakOf(listenTo(mixer, 1.0 / 60)));
    }
    EXPECT_NEAR(peak, sound::Limiter::ceiling, 0.001);
}

TEST(Limiter, TurnsALoudToneDownWithoutBendingIt)
{
    sound::Limiter limiter;
    Signal fed;
    Signal passed;
    for (int count = 0; count < 100; ++count) {
        sound::Block block;
        for (float& sample : block.right) {
            sample = fed.emplace_back(5 * std::sin(0.05F * static_cast<float>(fed.size())));
        }
        const sound::Samples samples = limiter.pass(block).right;
        passed.insert(passed.end(), samples.begin(), samples.end());
    }
    passed.erase(passed.begin(), passed.begin() + sound::blockFrames);
    fed.resize(passed.size());
    EXPECT_NEAR(peakOf(passed), sound::Limiter::ceiling, 0.001);
    EXPECT_GT(likenessOf(passed, fed), 0.999);
}

TEST(Volume, FallsByTenDecibelsForEachHalving)
{
    const auto at = [](int percent) {
        return loudnessOf(signalOf({{Sound::Pop}}, 0.2, {percent, 0}));
    };
    EXPECT_NEAR(at(100) - at(50), 10, 0.1);
    EXPECT_NEAR(at(50) - at(25), 10, 0.1);
    EXPECT_EQ(at(500), at(100));
}

TEST(Volume, OfMusicLeavesEffectsAlone)
{
    EXPECT_EQ(signalOf({{Sound::Win}}, 0.2, {80, 0}), signalOf({{Sound::Win}}, 0.2, {80, 100}));
}

TEST(Volume, MutedOrZeroPlaysNothingAndKeepsNothingForLater)
{
    for (const Volumes off : {Volumes{.muted = true}, Volumes{.effects = 0}}) {
        Mixer mixer;
        mixer.play({Sound::Fanfare});
        listenTo(mixer, 0.1);
        mixer.setVolumes(off);
        listenTo(mixer, 0.05);
        mixer.play({Sound::Win});
        EXPECT_TRUE(mixer.isSilent());
        mixer.setVolumes({});
        EXPECT_EQ(peakOf(listenTo(mixer, 0.5)), 0);
    }
}

} // namespace
} // namespace chainfall::test
