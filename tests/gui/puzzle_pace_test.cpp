#include "formats/replay/replay_file.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/listener.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class PuzzlePaceTest : public QObject {
    Q_OBJECT

private slots:
    static void aPlainMatchIsOverSoonAtAnyTempo_data();
    static void aPlainMatchIsOverSoonAtAnyTempo();
    static void theSpeedIsASetting();
    static void aChainOfFiveIsQuickAndEachLinkIsSeen();
    static void aKeyOrAClickSkipsToTheSettledBoard();
    static void earlySwapsAreAllPlayedInOrder_data();
    static void earlySwapsAreAllPlayedInOrder();
    static void earlyDragsAreAllPlayedToo();
    static void likeBlocksAreRefusedWithANudge();
    static void likeBlocksCanStartALevel();
    static void aHintHoldsTheBoardAndCuesTheSwap();
    static void undoHoldsTheBoardUntilTheNextInput();
    static void slowMotionHasTheCueAndEarnsNoStar();
};

namespace {

const QByteArray quickHands = R"({"id": "quick", "swaps": "settled", "cursor": "c2",
    "board": ["RRXR..", "YXXYYX"], "goal": {"clearAll": true}, "limits": {"moves": 3}})";
const QByteArray timedPuzzle = R"({"id": "timed", "board": ["..Y...", "..R...", "..R...", ".RYYXY"],
    "tempo": 1, "start": "firstSwap", "goal": {"clearAll": true}, "limits": {"moves": 2},
    "solution": "b1-c1 e1-f1@55"})";

/// Ticks of the clock until the board is still.
int ticksToRest(GameRig& rig)
{
    int ticks = 0;
    do {
        rig.clock.advance(1);
        ++ticks;
    } while (!rig.player().session().shown().settled());
    return ticks;
}

void pressSwap(const Player& player, const char* swap)
{
    player.moveCursorTo(swapFrom(swap).first);
    press(Qt::Key_Space);
}

} // namespace

void PuzzlePaceTest::aPlainMatchIsOverSoonAtAnyTempo_data()
{
    QTest::addColumn<QByteArray>("speed");
    QTest::addColumn<int>("tempo");
    QTest::addColumn<int>("least");
    QTest::addColumn<int>("most");
    QTest::newRow("normal") << QByteArray("normal") << 5 << 30 << 48;
    QTest::newRow("normal, at tempo 1") << QByteArray("normal") << 1 << 30 << 48;
    QTest::newRow("fast") << QByteArray("fast") << 5 << 15 << 29;
    QTest::newRow("slow") << QByteArray("slow") << 5 << 90 << 95;
}

void PuzzlePaceTest::aPlainMatchIsOverSoonAtAnyTempo()
{
    QFETCH(QByteArray, speed);
    QFETCH(int, tempo);
    QFETCH(int, least);
    QFETCH(int, most);
    const Sandbox files;
    files.writeSettings(R"("animation": ")" + speed + '"');
    GameRig rig(files);
    pressSwap(rig.play(R"({"swaps": "settled", "board": ["G.....", "RR.R.."], "tempo": )"
                       + QByteArray::number(tempo) + '}'),
              "c1-d1");
    const int ticks = ticksToRest(rig);
    QVERIFY2(ticks >= least && ticks <= most, QByteArray::number(ticks));
}

void PuzzlePaceTest::theSpeedIsASetting()
{
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "settings");
    rig.choose("animation", u"Fast"_s);
    QVERIFY(options().animation == AnimationSpeed::Fast);
    QVERIFY(contentOf(files.path("data/settings.json")).contains(R"("animation": "fast")"));
}

/// Every chain of five in the bundled packs, where no slab has to break.
void PuzzlePaceTest::aChainOfFiveIsQuickAndEachLinkIsSeen()
{
    const Sandbox files;
    GameRig rig(files);
    int chains = 0;
    for (const QString& path : {u":/packs/2-stack-puzzles.json"_s, u":/packs/6-cascade.json"_s}) {
        const game::SharedPack pack = game::listPack(path);
        for (const PackEntry& entry : pack->loaded.pack->entries) {
            const Level& level = entry.level;
            if (timeCounts(level)
                || playOut(repeatableGame(level), level.solution).tally().bestChain != 5) {
                continue;
            }
            rig.window.openFile(path, QString::fromStdString(level.id));
            const Player player = rig.player();
            for (const Move& move : level.solution) {
                player.playInTime({move});
                Listener heard;
                const int ticks = 1 + ticksToRest(rig);
                if (heard.count(Sound::Chain) == 4) {
                    QVERIFY2(ticks >= 5 * 20 && ticks <= 210,
                             QByteArray::number(ticks) + level.id.c_str());
                    ++chains;
                }
            }
        }
    }
    QVERIFY(chains > 3);
}

void PuzzlePaceTest::aKeyOrAClickSkipsToTheSettledBoard()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(R"({"swaps": "settled", "board": ["G.....", "RR.R.."]})");
    const QList<std::function<void()>> ways{[] { press(Qt::Key_K); },
                                            [&] { player.clickCell(at("f4")); },
                                            [&] { player.tap(at("f4")); }};
    for (const auto& skip : ways) {
        pressSwap(player, "c1-d1");
        rig.clock.advance(8);
        skip();
        QCOMPARE(player.board(), u"G....."_s);
        QVERIFY(player.game().ready());
        press(Qt::Key_R);
    }
    pressSwap(player, "c1-d1");
    rig.clock.advance(8);
    press(Qt::Key_Up);
    QVERIFY(ticksToRest(rig) <= 5);
}

void PuzzlePaceTest::earlySwapsAreAllPlayedInOrder_data()
{
    QTest::addColumn<int>("ticksBetweenKeys");
    QTest::newRow("150 ms") << 9;
    QTest::newRow("one tick") << 1;
    QTest::newRow("all at once") << 0;
}

void PuzzlePaceTest::earlySwapsAreAllPlayedInOrder()
{
    QFETCH(int, ticksBetweenKeys);
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(quickHands);
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Down, Qt::Key_Left, Qt::Key_Left,
                              Qt::Key_Space, Qt::Key_Right, Qt::Key_Space}) {
        press(key);
        rig.clock.advance(ticksBetweenKeys);
    }
    rig.clock.advance(60);
    QCOMPARE(player.game().outcome(), Outcome::Won);
    QVERIFY(verifies(loadReplay(rig.replayFiles().last()).replay.value()));
}

void PuzzlePaceTest::earlyDragsAreAllPlayedToo()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(quickHands);
    player.drag(at("d2"), at("c2"));
    player.drag(at("a1"), at("c1"));
    player.rest();
    QCOMPARE(player.banner(), u"Solved!"_s);
}

void PuzzlePaceTest::likeBlocksAreRefusedWithANudge()
{
    Listener heard;
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(slack);
    pressSwap(player, "a1-b1");
    rig.clock.advance(4);
    QVERIFY(player.view().frame().effects.boxOf(at("a1"), 0) != rectOf(at("a1")));
    player.swapByDrag(swapFrom("a1-b1"));
    QCOMPARE(heard.count(Sound::Refuse), 2);
    QCOMPARE(player.game().tally().moves, 0);

    player.drag(at("a1"), at("c1"));
    player.rest();
    QCOMPARE(player.board(), u"R.RR.."_s);
    QCOMPARE(player.game().tally().moves, 1);
}

void PuzzlePaceTest::likeBlocksCanStartALevel()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player =
        rig.play(R"({"swaps": "settled", "start": "firstSwap", "limits": {"moves": 2},
        "board": ["..##..", ".B##B.", ".BBY.Y"], "goal": {"clearAll": true},
        "garbage": [{"at": "c2", "width": 2, "height": 2, "hides": ["YY", "BB"]}]})");
    player.swapByKeys(swapFrom("b1-c1"));
    player.swapByKeys(swapFrom("d1-e1"));
    QCOMPARE(player.banner(), u"Solved!"_s);
}

void PuzzlePaceTest::aHintHoldsTheBoardAndCuesTheSwap()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(timedPuzzle);
    pressSwap(player, "b1-c1");
    rig.clock.advance(10);
    QVERIFY(!player.view().highlight().window);
    press(Qt::Key_H);
    rig.clock.advance(5 * ticksPerSecond);
    QVERIFY(eventually([&] { return player.view().highlight().row.has_value(); }));
    QCOMPARE(player.game().tick(), 10);
    QVERIFY(player.view().frame().isHeld);

    player.moveCursorTo(at("e1"));
    while (!player.view().highlight().window.value().isOpenFor(player.game())) {
        rig.clock.advance(1);
    }
    press(Qt::Key_Space);
    player.rest();
    QCOMPARE(player.banner(), u"Solved!"_s);
}

void PuzzlePaceTest::undoHoldsTheBoardUntilTheNextInput()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(timedPuzzle);
    player.playInTime(movesFrom("b1-c1 d1-e1@30"));
    press(Qt::Key_Z);
    rig.clock.advance(5 * ticksPerSecond);
    QCOMPARE(player.game().tick(), 29);
    press(Qt::Key_Right);
    rig.clock.advance(3);
    QCOMPARE(player.game().tick(), 32);
}

void PuzzlePaceTest::slowMotionHasTheCueAndEarnsNoStar()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(timedPuzzle + ',' + oneMove);
    press(Qt::Key_T);
    pressSwap(player, "b1-c1");
    rig.clock.advance(40);
    QCOMPARE(player.game().tick(), 10);
    QVERIFY(player.view().highlight().window);
    click(rig.window, "slow");
    player.playInTime(movesFrom("e1-f1@55"));
    player.rest();
    QVERIFY(player.view().banner().message().text.contains(u"slow motion"));
    press(Qt::Key_N);
    QVERIFY(!isShown(rig.window, "slow"));
    rig.window.close();
    QCOMPARE(rig.storedMark("timed"), game::Mark::Solved);
}

const bool puzzlePaceAdded = addSuite<PuzzlePaceTest>("puzzle_pace");

} // namespace chainfall::test

#include "puzzle_pace_test.moc"
