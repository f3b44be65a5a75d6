#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class GameHintsTest : public QObject {
    Q_OBJECT

private slots:
    static void hintsGiveTheRowThenTheSwapThenTheSolution();
    static void aHintStartsFromWhereThePlayerStands();
    static void aLostPositionOffersTheWayBackToTheLastThatCanBeWon();
    static void theWindowAnswersWhileALongSearchRuns();
    static void whereSearchCannotAnswerTheStoredSolutionIsPlayedOut();
    static void onlyAWinWithoutHintsInTheFewestMovesEarnsAStar();
    static void anExactCascadePuzzleHasHintsAndUndo();
    static void aHintDoesNotKnowTheRandomTilesToCome();
    static void withRandomRefillsAHintShowsAMatch();
};

namespace {

/// Returns what is then said beside the board.
QString askForHint(const Player& player)
{
    press(Qt::Key_H);
    const GoalPanel& panel = player.view().goalPanel();
    require(eventually([&] { return panel.note() != u"Thinking…"_s; }), u"no hint came"_s);
    return panel.note();
}

} // namespace

void GameHintsTest::hintsGiveTheRowThenTheSwapThenTheSolution()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    QCOMPARE(askForHint(player), u"Look at this row. You can win in 2 moves."_s);
    QVERIFY(player.view().highlight() == Highlight{.row = 0});
    askForHint(player);
    QVERIFY(player.view().highlight() == Highlight{.swap = swapFrom("d1-e1")});
    askForHint(player);
    player.rest();
    QCOMPARE(player.game().outcome(), Outcome::Won);
    QCOMPARE(player.banner(), u"The solution"_s);
    QCOMPARE(rig.storedMark("two"), game::Mark::None);
}

void GameHintsTest::aHintStartsFromWhereThePlayerStands()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(slack);
    askForHint(player);
    player.swapByDrag(swapFrom("d1-e1"));
    QVERIFY(player.view().highlight() == Highlight{});
    QVERIFY(askForHint(player).contains(u"2 moves"));
    askForHint(player);
    QCOMPARE(player.view().highlight().swap, swapFrom("d1-e1"));
}

void GameHintsTest::aLostPositionOffersTheWayBackToTheLastThatCanBeWon()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(
        R"({"swaps": "settled", "board": ["RR.R.."], "goal": {"clearAll": true}, "limits": {"moves": 4}})");
    for (const char* swap : {"d1-e1", "e1-f1", "b1-c1"}) {
        player.swapByKeys(swapFrom(swap));
    }
    askForHint(player);
    QCOMPARE(player.banner(), u"No way to win"_s);
    QCOMPARE(visible(rig.window, "goBack").accessibleName(), u"Undo 2 moves"_s);
    press(Qt::Key_Return);
    QCOMPARE(player.board(), u"RR..R."_s);
    QCOMPARE(player.banner(), QString());
}

void GameHintsTest::theWindowAnswersWhileALongSearchRuns()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(R"({"swaps": "settled", "goal": {"clearAll": true},
            "board": ["C...B.", "YB.GY.", "BG.BR.", "PP.RP.", "RR.GP.", "YPBPBG", "YCYCCR", "CCGGYR"]})");
    press(Qt::Key_H);
    QCOMPARE(player.view().goalPanel().note(), u"Thinking…"_s);
    player.swapByKeys(swapFrom("e1-f1"));
    QCOMPARE(player.game().tally().moves, 1);
    QCOMPARE(player.view().goalPanel().note(), QString());
}

void GameHintsTest::whereSearchCannotAnswerTheStoredSolutionIsPlayedOut()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(
        R"({"board": ["RR.R..", "GG.G.."], "goal": {"combo": 6}, "limits": {"moves": 6}})"
        ","
        R"({"board": ["RR..R."], "rise": {"speed": 1}, "goal": {"rows": 1, "chain": 1}, "solution": "d1-e1@1 c1-d1@9 raise@200"})");
    press(Qt::Key_N);
    for (int step = 0; step < 3; ++step) {
        askForHint(player);
    }
    player.rest();
    rig.clock.advance(20 * ticksPerSecond);
    QCOMPARE(player.game().outcome(), Outcome::Won);
}

void GameHintsTest::onlyAWinWithoutHintsInTheFewestMovesEarnsAStar()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(slack);
    for (const char* swap : {"d1-e1", "d1-e1", "c1-d1"}) {
        player.swapByDrag(swapFrom(swap));
    }
    QVERIFY(eventually(
        [&] { return player.view().banner().message().text.contains(u"can be done in fewer"); }));
    QCOMPARE(rig.storedMark("slack"), game::Mark::Solved);
    press(Qt::Key_R);
    player.swapByDrag(swapFrom("c1-d1"));
    QVERIFY(eventually([&] { return player.view().banner().message().starred; }));
    QCOMPARE(rig.storedMark("slack"), game::Mark::Starred);
}

void GameHintsTest::anExactCascadePuzzleHasHintsAndUndo()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(cascadePuzzle);
    askForHint(player);
    askForHint(player);
    QCOMPARE(player.view().highlight().swap, swapFrom("c1-c2"));
    player.swapByKeys(swapFrom("c1-c2"));
    QCOMPARE(player.banner(), u"Solved!"_s);
    press(Qt::Key_Z);
    QCOMPARE(player.board(), u"GGR../RRG.."_s);
}

void GameHintsTest::withRandomRefillsAHintShowsAMatch()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(R"({"rules": "cascade", "goal": {"score": 5000}})");
    askForHint(player);
    QVERIFY(player.game().accepts(player.view().highlight().swap.value()));
}

void GameHintsTest::aHintDoesNotKnowTheRandomTilesToCome()
{
    const Sandbox files;
    GameRig rig(files);
    std::optional<Swap> first;
    for (int seed = 1; seed <= 6; ++seed) {
        const Player player = rig.play(R"({"rules": "cascade", "colors": 4, "goal": {"score": 900},
            "board": ["RGBYR", "GBRRG", "RGYBY", "YRGBR", "RYBGB"], "limits": {"moves": 2}, "seed": )"
                                       + QByteArray::number(seed) + '}');
        askForHint(player);
        const Swap swap = player.view().highlight().swap.value();
        QVERIFY(swap == first.value_or(swap));
        first = swap;
    }
}

const bool gameHintsAdded = addSuite<GameHintsTest>("game_hints");

} // namespace chainfall::test

#include "game_hints_test.moc"
