#include "tests/support/levels.h"
#include "view/sound/board_sounds.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A game, and all that it has sounded like.
class HeardGame {
public:
    explicit HeardGame(std::string_view json, float pan = 0)
        : game_(levelFrom(json), 1)
        , sounds_(pan)
    {
    }

    HeardGame& run(int ticks, const Input& input = {})
    {
        for (int tick = 0; tick < ticks; ++tick) {
            const Events events = game_.isOver() ? game_.windDown() : game_.step(input);
            for (const Cue& cue : sounds_.follow(events, game_)) {
                cues_.push_back(cue);
            }
        }
        return *this;
    }
    HeardGame& swap(std::string_view text) { return run(1, {.swap = swapFrom(text)}); }

    const std::vector<Cue>& cues() const { return cues_; }
    std::vector<int> stepsOf(Sound effect) const
    {
        std::vector<int> steps;
        for (const Cue& cue : cues_) {
            if (cue.sound == effect) {
                steps.push_back(cue.step);
            }
        }
        return steps;
    }
    int countOf(Sound effect) const { return static_cast<int>(stepsOf(effect).size()); }

private:
    Game game_;
    BoardSounds sounds_;
    std::vector<Cue> cues_;
};

TEST(BoardSounds, GiveEachPieceAndPowerItsOwn)
{
    const std::vector<std::pair<Sound, std::string>> cases{
        {Sound::Splinter, R"(["1....", "RRXR."])"},
        {Sound::Snap, R"(["RRXR."], "locks": ["a1"])"},
        {Sound::Wipe, R"(["RRXR."], "jelly": ["1...."])"},
        {Sound::Creep, R"(["....G", "RRXR%"])"},
        {Sound::AcornOut, R"(["A....", "RRXR."])"},
        {Sound::NewPower, R"(["..R..", "..R..", "RRXR."], "makePowers": true)"},
        {Sound::Sweep, R"(["RRXR."], "powers": {"a1": "row"})"},
        {Sound::Burst, R"(["RRXR."], "powers": {"a1": "bomb"})"},
        {Sound::Prism, R"(["..*R."])"},
        {Sound::Pair, R"(["..**."])"},
    };
    const auto heard = [](const std::string& board, Sound sound) {
        return HeardGame(R"({"rules": "cascade", "fill": "none", "size": {"width": 5, "height": 5},
                             "board": )"
                         + board + "}")
            .swap("c1-d1")
            .run(200)
            .countOf(sound);
    };
    for (const auto& [sound, board] : cases) {
        EXPECT_EQ(heard(board, sound), 1) << board;
        EXPECT_EQ(heard(R"(["RRXR."])", sound), 0) << board;
    }
}

TEST(StackSounds, AreNoneOnAStillBoard)
{
    EXPECT_THAT(HeardGame(R"({"board": ["RGB..."]})").run(300).cues(), IsEmpty());
}

TEST(StackSounds, FollowASwapAFallAndARefusalFromTheBoardsSide)
{
    HeardGame game(R"({"board": ["R.....", "G...##"], "garbage": [{"at": "e1", "width": 2}]})",
                   -0.5F);
    game.swap("a2-b2").run(60).swap("e1-f1");
    EXPECT_THAT(game.cues(), ElementsAre(Cue{Sound::Swap, 0, -0.5F}, Cue{Sound::Land, 0, -0.5F},
                                         Cue{Sound::Refuse, 0, -0.5F}));
}

TEST(StackSounds, ClimbBlockByBlockThroughACombo)
{
    HeardGame game(R"({"board": ["RRRRR."]})");
    game.run(300);
    EXPECT_THAT(game.stepsOf(Sound::Match), ElementsAre(0));
    EXPECT_THAT(game.stepsOf(Sound::Combo), ElementsAre(1));
    EXPECT_THAT(game.stepsOf(Sound::Pop), ElementsAre(0, 1, 2, 3, 4));
    EXPECT_EQ(game.countOf(Sound::Chain), 0);
    EXPECT_EQ(game.countOf(Sound::Stop), 0); // Nothing rises.
}

TEST(StackSounds, ClimbWithAChain)
{
    HeardGame game(R"({"board": ["..G...", "RRRGG."]})");
    game.run(400);
    EXPECT_THAT(game.stepsOf(Sound::Match), ElementsAre(0, 1));
    EXPECT_THAT(game.stepsOf(Sound::Chain), ElementsAre(0));
    EXPECT_THAT(game.stepsOf(Sound::Pop), ElementsAre(0, 1, 2, 1, 2, 3));
    EXPECT_EQ(game.countOf(Sound::Combo), 0);
}

TEST(StackSounds, KeepTwoMatchesThatClearTogetherApart)
{
    HeardGame both(R"({"board": ["RRR...", "XXXXXX", "GGBGXX"]})");
    both.swap("c1-d1").run(300);
    EXPECT_THAT(both.stepsOf(Sound::Pop), ElementsAre(0, 0, 1, 1, 2, 2));
}

TEST(StackSounds, BreakASlabAndUncoverEachCell)
{
    HeardGame game(R"({"board": ["####..", "####..", "RRRX.."],
        "garbage": [{"at": "a2", "width": 4, "height": 2, "hides": ["YPYP", "GGBB"]}]})");
    game.run(400);
    EXPECT_EQ(game.countOf(Sound::SlabBreak), 1);
    EXPECT_THAT(game.stepsOf(Sound::Uncover), ElementsAre(0, 1, 2, 3, 4, 5, 1, 2));
}

TEST(StackSounds, LandAnAttackOnce)
{
    HeardGame game(R"({"board": ["RGB..."], "attacks": [{"tick": 5, "width": 6}]})");
    EXPECT_EQ(game.run(300).countOf(Sound::SlabLand), 1);
}

TEST(StackSounds, MarkARowAndStopTimeThatIsEarned)
{
    HeardGame plain(R"({"board": ["RRRGBY"], "rise": {"stop": 100}})");
    EXPECT_EQ(plain.run(200).countOf(Sound::Stop), 0);
    EXPECT_EQ(plain.run(1, {.raise = true}).run(30).countOf(Sound::Row), 1);
    EXPECT_EQ(HeardGame(R"({"board": ["RRRRBY"], "rise": {}})").run(200).countOf(Sound::Stop), 1);
}

TEST(CascadeSounds, RippleAndClimbWithAChain)
{
    HeardGame game(R"({"rules": "cascade", "fill": "none", "size": {"width": 5, "height": 5},
        "board": [".....", ".....", ".....", "..G..", "RRRGG"]})");
    game.run(200);
    EXPECT_THAT(game.stepsOf(Sound::Pop), ElementsAre(0, 1, 2, 1, 2, 3));
    EXPECT_THAT(game.cues(), testing::Contains(Cue{Sound::Pop, 1, 0, 0.04F}));
    EXPECT_EQ(game.countOf(Sound::Chain), 1);
    EXPECT_EQ(game.countOf(Sound::Land), 1);
}

TEST(CascadeSounds, FollowAShuffle)
{
    HeardGame game(R"({"rules": "cascade", "fill": "none", "size": {"width": 5, "height": 5},
        "stuck": "shuffle", "board": [".....", ".....", ".....", ".....", "RGRBR"]})");
    EXPECT_THAT(game.run(200).cues(), ElementsAre(Cue{Sound::Shuffle}));
}

TEST(ClockSounds, CountThreeAndGo)
{
    HeardGame game(R"({"board": ["RGB..."], "start": "countdown"})");
    const Cue beep{Sound::Countdown};
    EXPECT_THAT(game.run(Game::countdownTicks - 1).cues(), ElementsAre(beep, beep, beep));
    EXPECT_THAT(game.run(1).cues(), ElementsAre(beep, beep, beep, Cue{Sound::Go}));
    EXPECT_EQ(game.run(200).cues().size(), 4U);
}

TEST(ClockSounds, TickTheLastTenSeconds)
{
    HeardGame game(R"({"board": ["RGB..."], "limits": {"seconds": 15}})");
    EXPECT_THAT(game.run(5 * ticksPerSecond - 1).cues(), IsEmpty());
    EXPECT_THAT(game.run(20 * ticksPerSecond).stepsOf(Sound::LastSeconds),
                ElementsAre(0, 0, 0, 0, 0, 0, 0, 1, 2, 3));
}

} // namespace
} // namespace chainfall::test
