#include "tests/model/playing.h"
#include "tests/support/recorded_games.h"

namespace chainfall::test {
namespace {

TEST(RecordedGames, GiveTheSameTraceTickForTick)
{
    const auto games = loadRecordedGames(CHAINFALL_SOURCE_DIR "/tests/data/recorded-games.jsonl");
    ASSERT_GE(games.size(), 24U);
    for (const RecordedGame& game : games) {
        std::ostringstream trace;
        writeTrace(trace, Game(game.level), game.moves, game.ticks);
        EXPECT_EQ(trace.str(), game.trace) << game.name;
    }
}

} // namespace
} // namespace chainfall::test
