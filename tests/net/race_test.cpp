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
            while (race.isRunning() && race.tick() >= ticks[race.side()]) {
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

TEST(Race, TheEarlierFinishWinsWhateverTheLag)
{
    using enum DuelResult;
    const std::vector<std::pair<PerPlayer<int>, DuelResult>> cases{
        {{100, 102}, FirstWins}, {{102, 100}, SecondWins}, {{900, 100}, SecondWins}};
    for (const auto& [ticks, result] : cases) {
        for (const int lag : {0, 450}) {
            Pairing pair({lag, 0});
            startRace(pair);
            EXPECT_EQ(finishAt(pair, ticks), result) << lag;
        }
    }
}

TEST(Race, FinishingOnTheSameTickIsADraw)
{
    std::vector<net::Note> notes;
    net::Race first(1, 0, [&](const net::Note& note) { notes.push_back(note); });
    net::Race second(1, 1, [](const net::Note& /*note*/) {});
    for (net::Race* race : {&first, &second}) {
        race->advanceTo(9000);
        while (race->isRunning()) {
            race->solve(race->puzzle().solution);
        }
    }
    for (int puzzle = 0; puzzle < net::Race::puzzlesToWin; ++puzzle) {
        second.take(std::get<net::Solved>(notes.at(puzzle)));
    }
    EXPECT_EQ(second.result(), DuelResult::Open);
    second.take(std::get<net::Stopped>(notes.back()));
    EXPECT_EQ(second.result(), DuelResult::Draw);
}

TEST(Race, AMachineThatStallsGainsNoTime)
{
    Pairing pair;
    startRace(pair);
    pair.nextTicks[1] += 3000;
    pair.run(4);
    EXPECT_NEAR(pair.peer(1).race()->tick(), pair.peer(0).race()->tick(), 3);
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
