#include "formats/replay/replay_file.h"
#include "game/data/pack_outline.h"
#include "game/data/player_data.h"
#include "game/data/replay_kind.h"
#include "game/replays/replay_wording.h"
#include "game/widgets/card_grid.h"
#include "model/cascade/modes.h"
#include "model/stack/modes.h"
#include "tests/support/levels.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

using testing::ElementsAre;

Replay endedAs(const Level& level, Ending ending)
{
    Replay replay = replayOf(Game(level, 0), {});
    replay.result.ending = ending;
    return replay;
}

Replay puzzleEndedAs(Ending ending)
{
    return endedAs(levelFrom(R"({"id": "endless", "board": ["RR.R.."]})"), ending);
}

TEST(CardGrid, EveryCardIsFoundWhereItLiesAndTheArrowsKeepToTheNextRow)
{
    constexpr int count = 23;
    for (int columns = 1; columns <= 6; ++columns) {
        for (const std::vector<int>& starts : {std::vector<int>{}, {0}, {0, 1, 2, 9, 15, 22}}) {
            const game::CardGrid grid(count, starts, {columns, {10, 20}, 7});
            for (int card = 0; card < count; ++card) {
                const QRect cell = grid.cellOf(card);
                EXPECT_EQ(grid.cardAt(cell.topLeft()), card);
                EXPECT_EQ(grid.cardAt(cell.bottomRight()), card);
                const QRect below = grid.cellOf(grid.below(card));
                const QRect above = grid.cellOf(grid.above(card));
                const bool isLastRow = cell.bottom() + 1 == grid.height();
                EXPECT_THAT(below.top() - cell.top(),
                            testing::AnyOf(isLastRow ? 0 : 20, isLastRow ? 0 : 27));
                EXPECT_LE(cell.top() - above.top(), 27);
                EXPECT_EQ(above == cell, cell.top() == grid.headingHeight());
                EXPECT_LE(std::max(above.left(), below.left()), cell.left());
            }
        }
    }
    const game::CardGrid grid(3, {0, 1}, {2, {10, 20}, 7});
    EXPECT_EQ(grid.cardAt({15, 10}), std::nullopt);
    EXPECT_EQ(grid.cardAt({5, 30}), std::nullopt);
    EXPECT_EQ(game::CardGrid().cardAt({0, 0}), std::nullopt);
}

TEST(PackOutline, AFilterLeavesSectionsThatHaveALevelToPlay)
{
    const ScratchFolder folder;
    const game::SharedPack pack = game::listPack(
        folder.write("pack.json", R"({"format": "chainfall-pack", "version": 1, "id": "p", "levels":
        [{"id": "a", "section": "A"}, {"id": "b", "section": "A"}, {"id": "c", "section": "B"},
         {"id": "bad", "section": "B", "board": ["RR"]}, {"id": "e", "section": "A"}]})"));
    game::Progress progress(folder.pathOf({}));
    progress.record({"p", "a"}, game::Mark::Starred, 1);
    progress.record({"p", "c"}, game::Mark::Solved, 1);
    const game::PackOutline outline(*pack, progress.marks());
    EXPECT_THAT(outline.select(game::LevelFilter::All).starts, ElementsAre(0, 2, 4));
    EXPECT_THAT(outline.select(game::LevelFilter::Unstarred).levels, ElementsAre(1, 2, 4));
    const auto unsolved = outline.select(game::LevelFilter::Unsolved);
    EXPECT_THAT(unsolved.levels, ElementsAre(1, 4));
    EXPECT_THAT(unsolved.sections, ElementsAre(0, 2));
    EXPECT_EQ(unsolved.placeOf(2), 1);
    EXPECT_EQ(outline.sections()[0].count.starred, 1);
    EXPECT_FALSE(outline.sections()[0].count.isFinished);
    EXPECT_TRUE(outline.sections()[1].count.isFinished);
}

TEST(ReplayKind, GoesByWhatWasPlayed)
{
    using enum game::ReplayKind;
    for (const auto& [name, kind] : {std::pair("classic", Cascade),
                                     {"rush", Cascade},
                                     {"endless", Arcade},
                                     {"time-attack", Arcade},
                                     {"versus-1", Versus}}) {
        const QString path = CHAINFALL_SOURCE_DIR "/tests/data/replay-v1/played/saved-%1.json";
        EXPECT_EQ(game::kindOf(loadReplay(path.arg(name)).replay.value()), kind) << name;
    }
    EXPECT_EQ(game::kindOf(endedAs(stack::timeAttackLevel(3), Ending::Lost)), Arcade);
    EXPECT_EQ(game::kindOf(endedAs(cascade::rushLevel(2), Ending::Won)), Cascade);
    EXPECT_EQ(game::kindOf(puzzleEndedAs(Ending::Won)), Puzzle);
}

TEST(ReplayStore, PuzzlesMakeWayOnlyForTheirLikeEvenFromAnEarlierLaunch)
{
    const ScratchFolder folder;
    for (const QString launch : {"a", "b"}) {
        game::PlayerData player(folder.pathOf({}));
        player.replays.setBounds({.recentGames = 3, .solvedPuzzles = 2, .failedPuzzles = 1});
        player.replays.record(endedAs(stack::endlessLevel(1), Ending::Lost), "game-" + launch);
        player.replays.record(puzzleEndedAs(Ending::Won), "won-" + launch);
        for (int attempt = 0; attempt < 5; ++attempt) {
            player.replays.record(puzzleEndedAs(Ending::Lost), "lost-" + launch);
        }
    }
    std::vector<std::string> titles;
    for (const game::StoredReplay& stored : game::PlayerData(folder.pathOf({})).replays.list()) {
        titles.push_back(loadReplay(stored.path).replay.value().title);
    }
    EXPECT_THAT(titles,
                testing::UnorderedElementsAre("lost-b", "won-b", "game-b", "won-a", "game-a"));
}

TEST(ReplayWording, NamesTheWinner)
{
    const auto winnerIn = [](const char* title) {
        const Replay replay{DuelPlay{}, {Ending::Lost}, title};
        return game::resultTextOf(replay).section(QStringLiteral(" · "), 0, 0).toStdString();
    };
    EXPECT_EQ(winnerIn("Player 1 vs Expert · round 2"), "Expert won");
    EXPECT_EQ(winnerIn("Spieler 1 gegen Meister · Runde 1"), "Meister won");
    EXPECT_EQ(winnerIn("Casual vs Casual · round 1"), "Casual (right) won");
    EXPECT_EQ(winnerIn("Computer 4 against computer 2"), "computer 2 won");
    EXPECT_EQ(winnerIn(""), "Player 2 won");
}

} // namespace
} // namespace chainfall::test
