#include "editor/panels/bot_plot.h"
#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/game_rig.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QLabel>

namespace chainfall::test {

class EditorPiecesTest : public QObject {
    Q_OBJECT

private slots:
    static void aLevelWithEveryPieceIsMadePlayedSavedAndWonInTheGame();
    static void paintingOneCellOfARandomBoardLeavesTheRestRandom();
    static void pastedRowsReplaceARandomBoardAndASwapKeepsIt();
    static void aKeyTakesUpEachOfItsBrushesInTurnAndSymmetryDoublesThem();
    static void theRightButtonTakesOffWhatTheBrushPaints();
    static void mirrorAndPasteCarryThePieces();
    static void stackTakesNoPieces();
    static void powersAndExtrasTurnEachOtherOff();
    static void aLayoutThatCannotWorkIsAProblem();
    static void everyTemplateOfAStageIsWonByTheBots();
    static void oneClickSetsTheLimitAndPar();
};

namespace {

const QByteArray withPieces =
    R"({"rules": "cascade", "fill": "none", "size": {"width": 6, "height": 5},
    "board": ["A*....", "RG2%-."], "powers": {"a1": "row"}, "locks": ["b1"], "jelly": ["12...1"]})";

void paintWith(EditorRig& rig, const char* brush, std::initializer_list<const char*> cells)
{
    click(rig.window, brush);
    for (const char* cell : cells) {
        rig.clickCell(cell);
    }
}

void paintEveryPiece(EditorRig& rig)
{
    paintWith(rig, "brush1", {"a1", "b1", "d1"});
    paintWith(rig, "brush2", {"c1", "e1", "f1"});
    paintWith(rig, "brush3", {"f2"});
    paintWith(rig, "brushRow", {"a1"});
    paintWith(rig, "brushColumn", {"f1"});
    paintWith(rig, "brushBomb", {"f2"});
    paintWith(rig, "brushLock", {"e1"});
    paintWith(rig, "brushJelly1", {"a1"});
    paintWith(rig, "brushJelly2", {"f1"});
    paintWith(rig, "brushCrate1", {"b2"});
    paintWith(rig, "brushCrate2", {"e3"});
    paintWith(rig, "brushCrate3", {"a6"});
    paintWith(rig, "brushIvy", {"c2"});
    paintWith(rig, "brushAcorn", {"a2"});
    paintWith(rig, "brushPrism", {"f3"});
    paintWith(rig, "brushHole", {"f6"});
    paintWith(rig, "brushRandom", {"a3"});
}

void playOutByHand(const Player& player, const Moves& moves)
{
    for (const Move& move : moves) {
        player.swapByDrag(*move.swap);
    }
}

} // namespace

void EditorPiecesTest::aLevelWithEveryPieceIsMadePlayedSavedAndWonInTheGame()
{
    const Sandbox files;
    const QString path = files.path("mine.json");
    Moves solution;
    {
        EditorRig rig(files);
        rig.chooseInMenu("cascadePuzzle");
        paintEveryPiece(rig);
        QCOMPARE(rig.board(), u"3....-/....../....../?...2*/A1%..B/RRGRGG"_s);
        for (const char* flag : {"goal.clearAll", "remove.ivy", "remove.locks"}) {
            rig.tick(flag);
        }
        rig.fill("goal.acorns", u"1"_s);
        rig.fill("seed", u"7"_s);
        QCOMPARE(rig.verdict(), u"Solvable in 1 move"_s);
        click(rig.window, "keepSolution");
        solution = rig.level().solution;

        press(Qt::Key_F5);
        playOutByHand(rig.player(), solution);
        QCOMPARE(rig.player().banner(), u"Solved!"_s);
        press(Qt::Key_Escape);
        withDialogs([] { press(Qt::Key_S, Qt::ControlModifier); }, {naming(path)});
    }
    QVERIFY(contentOf(path).contains(R"("version": 2)"));
    GameRig game(files);
    game.window.openFile(path, u"2"_s);
    QVERIFY(game.player().view().goalPanel().accessibleDescription().contains(
        u"Clear the ivy: 1 left"));
    playOutByHand(game.player(), solution);
    QCOMPARE(game.player().game().outcome(), Outcome::Won);
}

void EditorPiecesTest::paintingOneCellOfARandomBoardLeavesTheRestRandom()
{
    const Sandbox files;
    EditorRig rig(files, R"({"rules": "cascade", "size": {"width": 5, "height": 5}})");
    paintWith(rig, "brush1", {"b1"});
    QCOMPARE(rig.level().board->at(at("b1")), Color::Red);
    QCOMPARE(rig.level().board->count(Color::Random), 24);
    rig.fill("size.width", u"6"_s);
    QCOMPARE(rig.level().board->count(Color::Random), 29);
}

void EditorPiecesTest::pastedRowsReplaceARandomBoardAndASwapKeepsIt()
{
    const Sandbox files;
    EditorRig rig(files,
                  R"({"rules": "cascade", "size": {"width": 5, "height": 5}, "locks": ["a1"]})");
    rig.clickTool("swap");
    rig.drag("a1", "b1");
    QCOMPARE(rig.level().board->count(Color::Random), 25);
    QVERIFY(tileAt(rig.level(), at("b1")).locked);
    rig.tick("board");
    rig.canvas().setFocus();
    QApplication::clipboard()->setText(u"RG...\nRR1B."_s);
    press(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(rig.board(), u"...../...../...../RG.../RR1B."_s);
}

void EditorPiecesTest::aKeyTakesUpEachOfItsBrushesInTurnAndSymmetryDoublesThem()
{
    const Sandbox files;
    EditorRig rig(files, withPieces);
    rig.canvas().setFocus();
    press(Qt::Key_Y);
    press(Qt::Key_R, {}, 3);
    rig.clickCell("a3");
    press(Qt::Key_R);
    rig.clickCell("b3");
    press(Qt::Key_J, {}, 2);
    rig.clickCell("c3");
    QVERIFY(rig.board().contains(u"/31..13/"));
    QCOMPARE(rig.level().cascade.jelly.at(at("d3")), 2);
}

void EditorPiecesTest::theRightButtonTakesOffWhatTheBrushPaints()
{
    const Sandbox files;
    EditorRig rig(files, withPieces);
    click(rig.window, "brushJelly1");
    rig.clickCell("b1", Qt::RightButton);
    QCOMPARE(rig.level().cascade.jelly.at(at("b1")), 0);
    QVERIFY(tileAt(rig.level(), at("b1")).locked);
    click(rig.window, "brushLock");
    rig.clickCell("b1", Qt::RightButton);
    QVERIFY(tileAt(rig.level(), at("b1")) == Tile{Color::Green});
    rig.clickTool("erase");
    rig.drag("a1", "f1");
    QVERIFY(rig.board().endsWith(u"/......"));
    QVERIFY((rig.level().cascade.jelly.cells() | rig.level().cascade.powers.cells()).empty());
}

void EditorPiecesTest::mirrorAndPasteCarryThePieces()
{
    const Sandbox files;
    EditorRig rig(files, withPieces);
    const Level before = rig.level();
    rig.clickTool("mirror");
    for (const Cell cell : playAreaOf(before)) {
        const Cell image{5 - cell.column, cell.row};
        QVERIFY(tileAt(rig.level(), image) == tileAt(before, cell));
        QCOMPARE(rig.level().cascade.jelly.at(image), before.cascade.jelly.at(cell));
    }
    rig.clickTool("mirror");
    rig.clickTool("select");
    rig.drag("a1", "f2");
    press(Qt::Key_C, Qt::ControlModifier);
    rig.clickCell("a4");
    press(Qt::Key_V, Qt::ControlModifier);
    for (const Cell cell : Area{{0, 0}, 6, 2}) {
        const Cell copy{cell.column, cell.row + 3};
        QVERIFY(tileAt(rig.level(), copy) == tileAt(before, cell));
        QCOMPARE(rig.level().cascade.jelly.at(copy), before.cascade.jelly.at(cell));
    }
}

void EditorPiecesTest::stackTakesNoPieces()
{
    const Sandbox files;
    EditorRig rig(files, withPieces);
    click(rig.window, "brushIvy");
    rig.choose("rules", u"Stack"_s);
    QCOMPARE(rig.board(), u"RG...."_s);
    QVERIFY(!isShown(rig.window, "brushIvy"));
    rig.canvas().setFocus();
    press(Qt::Key_V);
    rig.clickCell("c1");
    QCOMPARE(rig.board(), u"RGR..."_s);
}

void EditorPiecesTest::powersAndExtrasTurnEachOtherOff()
{
    const Sandbox files;
    EditorRig rig(files, R"({"rules": "cascade", "blasts": true})");
    rig.tick("makePowers");
    QVERIFY(rig.level().cascade.makePowers && !rig.level().cascade.blasts);
    rig.tick("lineClears");
    QVERIFY(!rig.level().cascade.makePowers && rig.level().cascade.lineClears);
}

void EditorPiecesTest::aLayoutThatCannotWorkIsAProblem()
{
    const Sandbox files;
    EditorRig rig(files, R"({"rules": "cascade", "fill": "none", "goal": {"acorns": 1},
        "board": ["-A---", "-----", "-1---", "-----", "-RRGR"]})");
    QVERIFY(rig.problems().join(u'\n').contains(u"the acorn at b5 has no way down"));
}

void EditorPiecesTest::everyTemplateOfAStageIsWonByTheBots()
{
    const Sandbox files;
    EditorRig rig(files);
    for (const char* name : {"jellyStage", "crateStage", "acornStage"}) {
        rig.chooseInMenu(name);
        QVERIFY(hasPieces(rig.level()));
        const solver::BotGames games{.count = 5, .mostMoves = rig.level().limits.moves.value()};
        QVERIFY(solver::playGames(solver::Bot::Planner, rig.level(), games).movesUsed.size() >= 3);
    }
}

void EditorPiecesTest::oneClickSetsTheLimitAndPar()
{
    const Sandbox files;
    EditorRig rig(files, R"({"rules": "cascade", "size": {"width": 5, "height": 5}, "colors": 5,
        "stuck": "shuffle", "goal": {"collect": {"R": 9}}, "limits": {"moves": 40}})");
    QVERIFY(rig.verdict().startsWith(u"The best bot wins"));
    QVERIFY(visible<QLabel>(rig.window, "verdictDetails").text().contains(u"Greedy: "));
    solver::LimitAndPar setting;
    for (const auto& [button, challenge] : {std::pair("limitHard", solver::Challenge::Hard),
                                            std::pair("limitMedium", solver::Challenge::Medium),
                                            std::pair("limitEasy", solver::Challenge::Easy)}) {
        QVERIFY(rig.problems().isEmpty()); // The bots have finished.
        const editor::Proof& proof = *rig.window.prover().proofOf(rig.document().entry());
        setting = proof.bots.settingFor(challenge).value();
        click(rig.window, button);
        QCOMPARE(rig.level().limits.moves.value(), setting.limit);
        QCOMPARE(rig.level().par.value(), setting.par);
    }
    auto& plot = visible<editor::BotPlot>(rig.window, "botPlot");
    QTest::mouseClick(&plot, Qt::LeftButton, {}, {qRound(plot.xOf(2)), plot.height() / 2});
    QCOMPARE(rig.level().limits.moves.value(), 2);
    press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(rig.level().limits.moves.value(), setting.limit);
}

const bool editorPiecesAdded = addSuite<EditorPiecesTest>("editor_pieces");

} // namespace chainfall::test

#include "editor_pieces_test.moc"
