#include "formats/files.h"
#include "formats/translation.h"
#include "game/replays/replay_wording.h"
#include "game/screens/level_screen.h"
#include "model/stack/modes.h"
#include "tests/gui/rigs/daily_rig.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class ListsTest : public QObject {
    Q_OBJECT

private slots:
    static void sectionsBeginRowsAndAreLeaptThrough();
    static void theFilterHoldsWithinAPackAndSaysWhenNothingIsLeft();
    static void aLevelWithASavedGameIsMarked();
    static void aHugePackPaintsOnlyWhatIsInSight();
    static void aFileWithAListedIdIsACopyAndNoTwin();
    static void replaysAreFilteredByKind();
    static void aReplayIsDeletedOnlyAfterAQuestion();
    static void failedAttemptsDoNotCrowdOutAGame();
    static void playersAreNamedWhateverLanguageARoundWasRecordedIn();
};

namespace {

game::CardList& cardListOf(const GameRig& rig)
{
    QCoreApplication::processEvents();
    return *rig.window.currentScreen()->findChild<game::CardList*>();
}

/// An arcade game that holds a high score, then a puzzle, and a saved copy of that.
void stockReplays(const Sandbox& files)
{
    game::PlayerData player(files.dataFolder());
    const QString best =
        player.replays.record(replayOf(Game(stack::endlessLevel(1), 0), {}), u"Game"_s);
    player.scores.add({game::Mode::Endless, 1}, {.score = 70, .replays = {best}});
    const Replay puzzle = replayOf(Game(levelFrom(R"({"board": ["RR.R.."]})"), 0), {});
    player.replays.record(puzzle, u"Puzzle"_s);
    player.replays.saveAs(puzzle, u"Mine"_s);
}

} // namespace

void ListsTest::sectionsBeginRowsAndAreLeaptThrough()
{
    const Sandbox files;
    GameRig rig(files);
    QByteArrayList levels;
    for (const char section : QByteArray("AABBBC")) {
        levels << R"({"section": ")" + QByteArray(1, section) + R"(", "id": ")"
                      + QByteArray::number(levels.size()) + "\"}";
    }
    rig.window.openFile(files.writePack("pack.json", levels.join(',')));
    const game::CardList& list = cardListOf(rig);
    const auto cell = [&](int card) { return list.visualRect(list.model()->index(card, 0)); };
    QCOMPARE(cell(2).left(), cell(0).left());
    QVERIFY(cell(2).top() > cell(0).bottom() + 20);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, cell(2).topLeft() + QPoint(30, -10));
    QVERIFY(rig.shows<game::LevelScreen>());
    QList<int> reached;
    for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Down, Qt::Key_Right, Qt::Key_Up,
                              Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp}) {
        press(key);
        reached << list.currentIndex().row();
        QVERIFY(list.viewport()->rect().contains(cell(reached.last())));
    }
    QCOMPARE(reached, (QList{0, 1, 3, 4, 1, 2, 5, 2}));
    tapPad(rig, {PadButton::RightShoulder, PadButton::A});
    QCOMPARE(rig.player().game().level().id, "5");
}

void ListsTest::theFilterHoldsWithinAPackAndSaysWhenNothingIsLeft()
{
    const Sandbox files;
    game::Progress progress(files.dataFolder());
    progress.record({u"test"_s, u"two"_s}, game::Mark::Starred, 2);
    progress.record({u"test"_s, u"slack"_s}, game::Mark::Solved, 3);
    GameRig rig(files);
    rig.window.openFile(files.writePack("pack.json", twoMoves + ',' + slack + ',' + oneMove));
    auto& bar = visible<game::FilterBar>(rig.screen<game::LevelScreen>(), "filter");
    QTest::mouseClick(&bar, Qt::LeftButton, {}, (bar.boxOf(2).center() * unitOf(bar)).toPoint());
    QCOMPARE(rig.cards(), (QStringList{u"Slack, solved"_s, u"One"_s}));
    tapPad(rig, {PadButton::X});
    QCOMPARE(rig.cards().size(), 3);
    press(Qt::Key_F);
    QCOMPARE(rig.cards(), QStringList{u"One"_s});
    press(Qt::Key_Return);
    rig.player().swapByDrag(swapFrom("c1-d1"));
    press(Qt::Key_Escape);
    QCOMPARE(rig.cards(), QStringList());
    QCOMPARE(rig.screen<game::LevelScreen>().emptyText(), u"Every level here is solved."_s);
    press(Qt::Key_Left);
    QCOMPARE(rig.cards().size(), 3);
    press(Qt::Key_Return);
    QVERIFY(rig.shows<game::PackView>());
}

void ListsTest::aLevelWithASavedGameIsMarked()
{
    const Sandbox files;
    GameRig rig(files);
    rig.play(twoMoves + ',' + oneMove).swapByDrag(swapFrom("d1-e1"));
    press(Qt::Key_Escape);
    QCOMPARE(rig.cards(), (QStringList{u"Two, in progress"_s, u"One"_s}));
}

void ListsTest::aHugePackPaintsOnlyWhatIsInSight()
{
    constexpr int count = 100'000;
    int painted = 0;
    const auto paint = [&](QPainter& /*painter*/, const QRectF& /*box*/, int /*nth*/) {
        ++painted;
    };
    QWidget window;
    window.resize(1280, 720);
    game::CardList list({0, [](int /*card*/) { return QString(); }, paint, paint}, &window);
    std::vector<int> starts(count / 10);
    std::ranges::generate(starts, [next = -10]() mutable { return next += 10; });
    list.setCount(count, starts);
    list.placeOn(Page::covering({760, 720}, window), {0, 0, 1080, 560}, {162, 222});
    showAndActivate(window);
    list.setFocus();
    press(Qt::Key_End);
    QCOMPARE(list.indexAt(list.visualRect(list.currentIndex()).center()).row(), count - 1);
    painted = 0;
    QVERIFY(!window.grab().isNull());
    QVERIFY(painted > 0 && painted < 30);
}

void ListsTest::aFileWithAListedIdIsACopyAndNoTwin()
{
    const Sandbox files;
    files.writePack("data/packs/installed.json", oneMove);
    GameRig rig(files);
    click(rig.window, "puzzles");
    const QStringList listed = rig.cards();
    QVERIFY(!isShown(rig.window, "copies"));

    const QByteArray lessons = contentOf(packFilesIn(bundledPacksFolder()).first());
    files.write("data/packs/lessons.json",
                lessons + QByteArray(100'000, ' ')); // It is read behind.
    dropFile(rig.window, files.writePack("elsewhere.json", twoMoves));
    QCOMPARE(rig.cards(), QStringList{u"Two"_s});
    press(Qt::Key_Escape);
    QVERIFY(eventually([&] { return rig.cards() == listed; }));
    QCOMPARE(cardListOf(rig).currentIndex().row(), listed.indexOf(u"Test"_s));

    click(rig.window, "copies");
    QCOMPARE(rig.cards(), (QStringList{u"Lessons"_s, u"Test"_s}));
    rig.clickCard(1);
    QCOMPARE(rig.cards(), QStringList{u"Two"_s});
    press(Qt::Key_Escape);
    QCOMPARE(rig.cards().size(), 2);
    press(Qt::Key_Escape);
    QCOMPARE(rig.cards(), listed);
    tapPad(rig, {PadButton::X, PadButton::B, PadButton::B});
    QVERIFY(rig.shows<game::TitleScreen>());
}

void ListsTest::replaysAreFilteredByKind()
{
    const Sandbox files;
    stockReplays(files);
    GameRig rig(files);
    click(rig.window, "replays");
    QStringList shown;
    for (int filter = 0; filter < 6; ++filter) {
        shown << rig.cards().join(u' ');
        QCOMPARE(rig.screen<game::ReplayScreen>().emptyText().isEmpty(), !rig.cards().isEmpty());
        press(Qt::Key_F);
    }
    QCOMPARE(shown.join(u'|'), u"Mine Puzzle Game|Game|||Mine Puzzle|Mine"_s);
    press(Qt::Key_F);
    press(Qt::Key_Return);
    press(Qt::Key_Escape);
    QCOMPARE(rig.cards(), QStringList{u"Game"_s});
}

void ListsTest::aReplayIsDeletedOnlyAfterAQuestion()
{
    const Sandbox files;
    stockReplays(files);
    GameRig rig(files);
    click(rig.window, "replays");
    for (const Qt::Key answer : {Qt::Key_Escape, Qt::Key_Return}) {
        press(Qt::Key_Delete);
        press(Qt::Key_F);
        press(answer);
        QCOMPARE(rig.cards().size(), 3);
    }
    const game::CardList& list = cardListOf(rig);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.cornerOf(2).center());
    QVERIFY(visible<game::Question>(rig.window, "question")
                .message()
                .text.contains(u"high score stays"));
    click(rig.window, "confirm");
    QCOMPARE(rig.cards(), (QStringList{u"Mine"_s, u"Puzzle"_s}));
    game::HighScores scores(files.dataFolder());
    scores.load();
    QCOMPARE(scores.table({game::Mode::Endless, 1}).first().score, 70);

    using enum PadButton;
    tapPad(rig, {Y, B, Y, Down, A});
    QCOMPARE(rig.cards(), QStringList{u"Mine"_s});
    tapPad(rig, {Y, Down, A, Y});
    QCOMPARE(rig.replayFiles(), QStringList());
    tapPad(rig, {B});
    QVERIFY(rig.shows<game::TitleScreen>());
}

void ListsTest::failedAttemptsDoNotCrowdOutAGame()
{
    const Sandbox files;
    game::PlayerData(files.dataFolder())
        .replays.record(replayOf(Game(stack::endlessLevel(1), 0), {}), u"Game"_s);
    GameRig rig(files);
    const Player player = rig.play(oneMove);
    for (int attempt = 0; attempt < 51; ++attempt) {
        player.swapByDrag(swapFrom("d1-e1"));
        press(Qt::Key_R);
    }
    press(Qt::Key_Escape, {}, 3);
    click(rig.window, "replays");
    QCOMPARE(rig.cards(), QStringList(10, u"One"_s) << u"Game"_s);
}

void ListsTest::playersAreNamedWhateverLanguageARoundWasRecordedIn()
{
    const auto restore = qScopeGuard([] { installTranslations(u"en"_s); });
    for (const QString& language : availableLanguages()) {
        installTranslations(language);
        const Sandbox files;
        GameRig rig(files);
        click(rig.window, "versus");
        click(rig.window, "start");
        auto& view = rig.screen<game::VersusView>();
        QTest::keyPress(&view, Qt::Key_X);
        rig.runUntil(view.banner());
        const game::Setup sides = game::setupFrom({});
        const QString winner = sides[1].name(1);
        installTranslations(u"en"_s);
        const Replay replay = loadReplay(rig.replayFiles().first()).replay.value();
        QCOMPARE(game::resultTextOf(replay).section(u" · "_s, 0, 0), winner + u" won"_s);
    }
}

const bool listsAdded = addSuite<ListsTest>("lists");

} // namespace chainfall::test

#include "lists_test.moc"
