#include "tests/sound/listening.h"
#include "view/sound/music/pieces.h"
#include "view/sound/synth/instruments.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

Signal leftOf(sound::Player& player, double seconds)
{
    Signal signal;
    for (long block = std::lround(seconds / sound::blockSeconds); block > 0; --block) {
        sound::Stage stage;
        player.playOn(stage);
        signal.insert(signal.end(), stage.direct.left.begin(), stage.direct.left.end());
    }
    return signal;
}

/// The loudness of each fiftieth of a second.
Signal outlineOf(sound::Mixer& mixer, double seconds, double stretch = 1)
{
    Signal outline;
    for (long slice = std::lround(seconds * 50); slice > 0; --slice) {
        outline.push_back(static_cast<float>(loudnessOf(listenTo(mixer, 0.02 * stretch))));
    }
    Signal changes;
    for (std::size_t index = 2; index < outline.size(); ++index) {
        changes.push_back(outline[index] - outline[index - 1]);
    }
    return changes;
}

TEST(Pieces, LastOverAMinuteAndKeepAnEvenLevelIntoTheirRepeat)
{
    for (const auto& [music, piece] : {std::pair{Music::Menus, sound::menusPiece()},
                                       {Music::Puzzles, sound::puzzlesPiece()},
                                       {Music::Action, sound::actionPiece()}}) {
        const double seconds = scoreOf(piece).seconds();
        EXPECT_GT(seconds, 60);
        sound::Mixer mixer;
        mixer.setMusic(music);
        listenTo(mixer, 1);
        for (int second = 1; second < seconds + 3; ++second) {
            const Signal signal = listenTo(mixer, 1);
            ASSERT_THAT(loudnessOf(signal), testing::AllOf(testing::Gt(-38), testing::Lt(-18)))
                << static_cast<int>(music) << " at " << second;
        }
    }
}

TEST(Player, LoopsAsIfThePieceWereWrittenOutTwice)
{
    const sound::Section section{"C | G", {{{&sound::instruments::vibes, 0.2F}, "1 2 3 4"}}};
    sound::Player looping(sound::scoreOf({133, 4, 0, {section}}));
    sound::Player straight(sound::scoreOf({133, 4, 0, {section, section}}));
    looping.setPlaying(true);
    straight.setPlaying(true);
    EXPECT_GT(likenessOf(leftOf(looping, 6), leftOf(straight, 6)), 0.9999);
}

TEST(Music, OfActionKeepsItsRhythmButFasterInAHurry)
{
    const auto outline = [](bool hurry, double stretch) {
        sound::Mixer mixer;
        mixer.setVolumes({.music = 0});
        mixer.setHurry(hurry);
        mixer.setMusic(Music::Action);
        mixer.setVolumes({}); // Coming out of silence, it is at its pace at once.
        return outlineOf(mixer, 4, stretch);
    };
    const Signal calm = outline(false, 1);
    EXPECT_GT(likenessOf(calm, outline(true, 1 / sound::Mixer::hurriedPace)), 0.7);
    EXPECT_LT(likenessOf(calm, outline(true, 1)), 0.4);
}

TEST(Music, IsUnchangedByTheSamePieceAgainOrByAHurryOutsideAction)
{
    sound::Mixer left;
    sound::Mixer told;
    left.setMusic(Music::Menus);
    told.setMusic(Music::Menus);
    EXPECT_EQ(listenTo(left, 1), listenTo(told, 1));
    told.setMusic(Music::Menus);
    told.setHurry(true);
    EXPECT_EQ(listenTo(left, 1), listenTo(told, 1));
}

TEST(Music, CrossFades)
{
    sound::Mixer staying;
    sound::Mixer changing;
    sound::Mixer arriving;
    for (sound::Mixer* mixer : {&staying, &changing}) {
        mixer->setMusic(Music::Menus);
        listenTo(*mixer, 2.4);
    }
    changing.setMusic(Music::Puzzles);
    arriving.setMusic(Music::Puzzles);
    EXPECT_GT(likenessOf(listenTo(changing, 0.1), listenTo(staying, 0.1)), 0.95);
    listenTo(arriving, 0.1);

    const Signal both = listenTo(changing, 0.5);
    EXPECT_GT(likenessOf(both, listenTo(staying, 0.5)), 0.3);
    EXPECT_GT(likenessOf(both, listenTo(arriving, 0.5)), 0.3);

    listenTo(changing, 1);
    listenTo(arriving, 1);
    EXPECT_GT(likenessOf(listenTo(changing, 1), listenTo(arriving, 1)), 0.99);
}

TEST(Music, FallsSilentWhenEndedTurnedDownOrMuted)
{
    for (const auto& [music, volumes] : {std::pair{Music::None, Volumes{}},
                                         {Music::Action, {.music = 0}},
                                         {Music::Action, {.muted = true}}}) {
        sound::Mixer mixer;
        EXPECT_TRUE(mixer.isSilent());
        mixer.setMusic(Music::Action);
        listenTo(mixer, 1);
        EXPECT_FALSE(mixer.isSilent());
        mixer.setMusic(music);
        mixer.setVolumes(volumes);
        listenTo(mixer, 3);
        EXPECT_TRUE(mixer.isSilent());
        EXPECT_EQ(peakOf(listenTo(mixer, 0.1)), 0);

        mixer.setMusic(Music::Action);
        mixer.setVolumes({.effects = 0});
        EXPECT_GT(loudnessOf(listenTo(mixer, 1)), -35);
    }
}

TEST(Music, ChangesVolumeWithoutAClick)
{
    sound::Mixer steady;
    sound::Mixer moved;
    steady.setVolumes({.music = 100});
    steady.setMusic(Music::Puzzles);
    moved.setMusic(Music::Puzzles);
    Signal signal;
    for (int round = 0; round < 10; ++round) {
        for (const Volumes volumes :
             {Volumes{.music = 100}, {.music = 5}, {.music = 100}, {.muted = true}}) {
            moved.setVolumes(volumes);
            signal = joined(signal, listenTo(moved, 0.07));
        }
    }
    EXPECT_LE(steepestOf(signal), 1.2 * steepestOf(listenTo(steady, 2.8)));
}

} // namespace
} // namespace chainfall::test
