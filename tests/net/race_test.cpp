#include "model/script.h"
#include "tests/net/pairing.h"

#include <gmock/gmock.h>

#include <set>

namespace chainfall::test {
namespace {

void startRace(Pairing& pair)
{
    pair.peer(0).chooseGame(true);
    pair.run(3);
    ASSERT_TRUE(pair.start());
    ASSERT_TRUE(pair.runUntil(
        [&] { return pair.peer(0).race()->isRunning() && pair.peer(1).race()->isRunning(); }));
}

/// Each solves five puzzles at one tick of their own clock. Returns the result, which both must
/// share.
DuelResult finishAt(Pairing& pair, PerPlayer<int> ticks)
{
    EXPECT_TRUE(pair.runUntil([&] {
        for (const int index : {0, 1}) {
            net::Race& race = *pair.peer(index).race();
            while (race.isRunning() && race.tick() == ticks[race.side()]) {
                race.solve(race.puzzle().solution);
            }
        }
        return !pair.peer(0).isPlaying() && !pair.peer(1).isPlaying();
    }));
    EXPECT_EQ(pair.peer(0).race()->result(), pair.peer(1).race()->result());
    return pair.peer(0).race()->result();
}

TEST(Race, ItsPuzzlesAreFreshAndSolvable)
{
    std::set<std::string> ids;
    for (Seed seed = 1; seed <= 20; ++seed) {
        for (const Level& puzzle : net::racePuzzles(seed)) {
            EXPECT_TRUE(wins(puzzle, puzzle.solution));
            ids.insert(puzzle.id);
        }
    }
    EXPECT_GE(ids.size(), 155U);
}

TEST(Race, TheEarlierFinishWinsByOneTickWhateverTheLag)
{
    using enum DuelResult;
    const std::vector<std::pair<PerPlayer<int>, DuelResult>> cases{{{100, 101}, FirstWins},
                                                                   {{101, 100}, SecondWins},
                                                                   {{100, 100}, Draw},
                                                                   {{900, 100}, SecondWins}};
    for (const auto& [ticks, result] : cases) {
        for (const int lag : {0, 450}) {
            Pairing pair({lag, 0});
            startRace(pair);
            EXPECT_EQ(finishAt(pair, ticks), result) << lag;
        }
    }
}

TEST(Race, GoesOnThroughACutAndIsJudgedAfterIt)
{
    Pairing pair;
    startRace(pair);
    pair.wire->cut(20'000, false);
    EXPECT_EQ(finishAt(pair, {300, 200}), DuelResult::SecondWins);
}

TEST(Race, APuzzleLeftForLaterComesRoundAgainAndASolvedOneDoesNot)
{
    Pairing pair;
    startRace(pair);
    net::Race& race = *pair.peer(0).race();
    race.solve(race.puzzle().solution);
    for (int puzzle = 1; puzzle < race.puzzleCount(); ++puzzle) {
        EXPECT_EQ(race.current(), puzzle);
        race.skip();
    }
    EXPECT_EQ(race.current(), 1);
    pair.run(0.1);
    EXPECT_EQ(pair.peer(1).race()->solved(race.side()), 1);
}

} // namespace
} // namespace chainfall::test
