#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/samples.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>

namespace chainfall::test {

class EditorInsightTest : public QObject {
    Q_OBJECT

private slots:
    static void solutionsThatDifferOnlyInOrderAreOneWay();
    static void anUnsolvableLevelShowsItsClosestAttemptAndWhatIsLeft();
    static void theBoardShowsLinksFirstMovesAndIdleBlocksOnRequest();
    static void aSolutionStepsLinkByLinkAndItsArrowsHideNoSymbol();
    static void aLongSolutionIsAListWhoseRowsLeadToItsPositions();
    static void aTimedSolutionShowsItsSlackAndAHastyOneIsFlagged();
    static void aRisingStageIsJudgedByTheComputerPlayers();
    static void aSeededRandomBoardIsShownAndCanBePaintedOn();
    static void aSeededRandomBoardIsMirroredAndGetsSlabsAsItIsShown();
};

namespace {

const QByteArray linked = R"({"swaps": "settled", "board": [".GG...", "RRGR.X"],
    "goal": {"clearAll": true}, "limits": {"moves": 1}})";

const QByteArray caught =
    R"({"title": "Catch", "board": ["..Y...", "..R...", "..R...", ".RYYXY"], "tempo": 1,
    "start": "firstSwap", "goal": {"clearAll": true}, "limits": {"moves": 2})";

QString labelText(const EditorRig& rig, const char* name)
{
    return visible<QLabel>(rig.window, name).text();
}

QString slackOfSecondMove(EditorRig& rig)
{
    rig.problems();
    const auto& moves = visible<QListWidget>(rig.window, "solutionMoves");
    require(eventually([&] { return moves.item(1)->text().contains(u'·'); }), u"no slack came"_s);
    return moves.item(1)->text().section(u" · "_s, 1);
}

QImage middleOf(const EditorRig& rig, const char* cell)
{
    return rig.canvas()
        .grab(rig.canvas().mapFromScene(scaledAboutCenter(rectOf(at(cell)), 0.3)).boundingRect())
        .toImage();
}

} // namespace

void EditorInsightTest::solutionsThatDifferOnlyInOrderAreOneWay()
{
    const Sandbox files;
    EditorRig rig(files,
                  R"({"swaps": "settled", "board": ["R.R.R."], "goal": {"clearAll": true}})");
    rig.verdict();
    QVERIFY(labelText(rig, "verdictDetails").startsWith(u"2 solutions · 1 way"));
    QCOMPARE(visible<QComboBox>(rig.window, "solutions").count(), 1);
    QCOMPARE(rig.list().currentIndex().data(Qt::AccessibleDescriptionRole), u"2 moves · 1 way"_s);
}

void EditorInsightTest::anUnsolvableLevelShowsItsClosestAttemptAndWhatIsLeft()
{
    const Sandbox files;
    EditorRig rig(files,
                  R"({"swaps": "settled", "board": ["RR.R.G"], "goal": {"clearAll": true}})");
    QCOMPARE(rig.verdict(), u"Unsolvable"_s);
    QVERIFY(eventually([&] { return !rig.window.workbench().solution().moves.empty(); }));
    QVERIFY(labelText(rig, "verdictDetails").endsWith(u"closest attempt found: 1 block."));
    QVERIFY(rig.window.workbench().marks().ringed == std::vector{at("f1")});
    QVERIFY(!visible(rig.window, "keepSolution").isEnabled());
}

void EditorInsightTest::theBoardShowsLinksFirstMovesAndIdleBlocksOnRequest()
{
    const Sandbox files;
    EditorRig rig(files, linked + R"(, {"swaps": "settled", "board": ["R.....", "RR.R.."],
        "goal": {"clearAll": true}, "limits": {"moves": 1}})");
    const editor::BoardMarks& marks = rig.window.workbench().marks();
    rig.verdict();
    QImage before = rig.canvas().grab().toImage();
    const auto show = [&](const QString& lens) {
        rig.choose("lens", lens);
        require(eventually([&] { return !labelText(rig, "legend").endsWith(u'…'); }), lens);
        const QImage after = rig.canvas().grab().toImage();
        require(std::exchange(before, after) != after, u"the board looks the same"_s);
    };
    show(u"Show chain links"_s);
    QCOMPARE(std::ranges::count(marks.links, 2, &std::pair<Cell, int>::second), 3);
    show(u"Show idle blocks"_s);
    QVERIFY(marks.ringed == std::vector{at("f1")});
    show(u"Show first moves"_s);
    QVERIFY(marks.winning == std::vector{swapFrom("c1-d1")});
    press(Qt::Key_PageDown);
    QVERIFY(marks.winning.empty());
    QVERIFY(eventually([&] { return marks.luring == std::vector{swapFrom("c1-d1")}; }));
}

void EditorInsightTest::aSolutionStepsLinkByLinkAndItsArrowsHideNoSymbol()
{
    const Sandbox files;
    EditorRig rig(files, linked);
    rig.verdict();
    const QImage underArrow = middleOf(rig, "c1");
    QStringList boards;
    for (int step = 0; step < 3; ++step) {
        press(Qt::Key_BracketRight);
        boards << joined(pictureOf(rig.canvas().shownLevel()));
    }
    QCOMPARE(boards, (QStringList{u".GG.../RRRG.X"_s, u".GGG.X"_s, u".....X"_s}));
    press(Qt::Key_BracketLeft);
    QCOMPARE(rig.window.workbench().still()->chain, 2);
    rig.choose("lens", u"Show nothing"_s);
    QCOMPARE(middleOf(rig, "c1"), underArrow);
}

void EditorInsightTest::aLongSolutionIsAListWhoseRowsLeadToItsPositions()
{
    const Sandbox files;
    EditorRig rig(files, R"({"board": ["R...X."], "solution": ")"
                             + QByteArray("a1-b1 ").repeated(39) + R"(e1-f1"})");
    rig.verdict();
    auto& moves = visible<QListWidget>(rig.window, "solutionMoves");
    QCOMPARE(moves.count(), 40);
    const QImage first = rig.canvas().grab().toImage();
    rig.fill("solution", u"a1-b1"_s);
    rig.verdict();
    QCOMPARE(rig.canvas().grab().toImage(), first);
    press(Qt::Key_Z, Qt::ControlModifier);
    rig.verdict();
    EditorRig::clickRow(moves, 1);
    QCOMPARE(joined(pictureOf(rig.canvas().shownLevel())), u".R..X."_s);
}

void EditorInsightTest::aTimedSolutionShowsItsSlackAndAHastyOneIsFlagged()
{
    const Sandbox files;
    EditorRig rig(files, caught + R"(, "solution": "b1-c1@1 e1-f1@2"})");
    QVERIFY(slackOfSecondMove(rig).endsWith(u"too quick"));
    QCOMPARE(rig.problems(), QStringList{u"Catch: the known win is too quick for a hand"_s});
    rig.fill("solution", u"b1-c1@1 e1-f1@55"_s);
    QCOMPARE(slackOfSecondMove(rig), u"slack 30+ ticks"_s);
    QCOMPARE(rig.problems(), QStringList());
}

void EditorInsightTest::aRisingStageIsJudgedByTheComputerPlayers()
{
    const Sandbox files;
    EditorRig rig(files, R"({"rise": {}, "goal": {"survive": 1}})");
    QCOMPARE(rig.verdict(), u"Won from strength 1"_s);
    QVERIFY(labelText(rig, "verdictDetails").contains(u"five computer players"));
}

void EditorInsightTest::aSeededRandomBoardIsShownAndCanBePaintedOn()
{
    const Sandbox files;
    EditorRig rig(files, R"({"seed": 7})");
    const std::vector<std::string> dealt = Game(rig.level()).picture();
    QCOMPARE(pictureOf(rig.canvas().shownLevel()), dealt);
    press(Qt::Key_8);
    rig.clickCell("a1");
    QCOMPARE(rig.board().section(u'/', 0, -2), joined(dealt).section(u'/', 0, -2));
    QCOMPARE(rig.level().board->at(at("a1")), Color::Stone);
}

void EditorInsightTest::aSeededRandomBoardIsMirroredAndGetsSlabsAsItIsShown()
{
    const Sandbox files;
    EditorRig rig(files, R"({"seed": 7})");
    const Game dealt(rig.level());
    rig.chooseInMenu("mirror");
    QCOMPARE(rig.level().board.value().at(at("f1")), dealt.blockAt(at("a1")));
    press(Qt::Key_Z, Qt::ControlModifier);
    rig.clickTool("slab");
    rig.drag("a11", "c11");
    QCOMPARE(rig.level().garbage.size(), 1U);
    QCOMPARE(rig.level().board.value().at(at("a1")), dealt.blockAt(at("a1")));
}

const bool editorInsightAdded = addSuite<EditorInsightTest>("editor_insight");

} // namespace chainfall::test

#include "editor_insight_test.moc"
