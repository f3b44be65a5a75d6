#include "formats/pack.h"
#include "formats/replay/replay_file.h"
#include "game/replays/replay_view.h"
#include "model/stack/modes.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class ReplaysTest : public QObject {
    Q_OBJECT

private slots:
    static void aPuzzleIsRecordedAsItWasWonWithoutWhatWasUndone();
    static void everyLevelOfRushIsRecordedAndHeldByItsHighScore();
    static void theViewerPausesStepsChangesSpeedAndSeeksBothWays();
    static void playingOnEarnsNothingAndLeadsBackToTheSameTick();
    static void aRoundOfVersusIsWatchedAndPlayedOn();
    static void eachPositionSentToTheEditorIsANewFile();
    static void aNameNeverDecidesWhereAReplayGoesNorReplacesOne();
    static void aDamagedFalseOrNewerReplayGetsANotice();
    static void recentGamesAndHighScoresAreKeptWithinBounds();
    static void noReplayIsRemovedWhileTheHighScoresCannotBeRead();
};

namespace {

Replay idleEndless()
{
    Game idle(stack::endlessLevel(5), 7);
    while (!idle.isOver()) {
        idle.step();
    }
    Replay replay = replayOf(idle, {});
    replay.title = "Idle";
    return replay;
}

game::ReplayView& watchFirst(GameRig& rig)
{
    click(rig.window, "replays");
    rig.clickCard(0);
    return rig.screen<game::ReplayView>();
}

game::ReplayView& watch(GameRig& rig, const Replay& replay)
{
    rig.files.write("data/replays/mine.json", writeReplay(replay));
    return watchFirst(rig);
}

} // namespace

void ReplaysTest::aPuzzleIsRecordedAsItWasWonWithoutWhatWasUndone()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player =
        rig.play(R"({"title": "Two", "board": ["RR..R."], "goal": {"chain": 1}})");
    player.swapByDrag(swapFrom("e1-f1"));
    press(Qt::Key_Z);
    player.swapByDrag(swapFrom("d1-e1"));
    player.swapByDrag(swapFrom("c1-d1"));
    const ReplayResult won = resultOf(player.game());
    const QString board = joined(player.game().picture());
    press(Qt::Key_Escape, {}, 3);
    const game::ReplayView& viewer = watchFirst(rig);
    QCOMPARE(viewer.title(), u"Two"_s);
    rig.clock.advance(won.ticks);
    QVERIFY(resultOf(viewer.playback().game()) == won);
    QCOMPARE(joined(viewer.playback().game().picture()), board);
    QCOMPARE(viewer.playback().game().tally().moves, 2);
    press(Qt::Key_Space);
    QCOMPARE(viewer.playback().tick(), 0);
}

void ReplaysTest::everyLevelOfRushIsRecordedAndHeldByItsHighScore()
{
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "cascade");
    click(rig.window, "rush");
    const Player player = rig.player();
    while (!player.game().isOver()) {
        player.swapByKeys(player.game().acceptedSwaps().at(0));
    }
    rig.clock.advance(70 * ticksPerSecond);
    game::HighScores scores(files.dataFolder());
    scores.load();
    QCOMPARE(scores.replays().size(), 2);
    press(Qt::Key_Escape, {}, 2);
    click(rig.window, "replays");
    QCOMPARE(rig.cards(), (QStringList{u"Rush · level 2"_s, u"Rush · level 1"_s}));
    rig.clickCard(1);
    QVERIFY(!isShown(rig.screen<game::ReplayView>(), "edit"));
}

void ReplaysTest::theViewerPausesStepsChangesSpeedAndSeeksBothWays()
{
    const Sandbox files;
    GameRig rig(files);
    const Playback& playback = watch(rig, idleEndless()).playback();
    const auto tickAfter = [&](Qt::Key key, int times, int ticks) {
        press(key, {}, times);
        rig.clock.advance(ticks);
        return playback.tick();
    };
    QCOMPARE(tickAfter(Qt::Key_Plus, 2, 10), 40);
    QCOMPARE(tickAfter(Qt::Key_Minus, 3, 10), 45);
    QCOMPARE(tickAfter(Qt::Key_Space, 1, 10), 45);
    const Game early = playback.game();
    QCOMPARE(tickAfter(Qt::Key_Period, 3, 10), 48);
    QCOMPARE(tickAfter(Qt::Key_Comma, 1, 10), 47);
    QCOMPARE(tickAfter(Qt::Key_Right, 1, 10), 347);

    QWidget& bar = visible(rig.window, "seek");
    dragMouse(bar, bar.rect().center(), {bar.width() - 2, 10});
    QVERIFY(playback.game().isOver());
    QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.rect().center());
    QVERIFY(std::abs(playback.tick() - playback.length() / 2) < playback.length() / 50);
    dragMouse(bar, bar.rect().center(), {2, 10});
    QCOMPARE(tickAfter(Qt::Key_Space, 1, 90), 45);
    QVERIFY(playback.game() == early);
}

void ReplaysTest::playingOnEarnsNothingAndLeadsBackToTheSameTick()
{
    const Sandbox files;
    GameRig rig(files);
    const Playback& playback = watch(rig, idleEndless()).playback();
    rig.clock.advance(100);
    const Game there = playback.game();
    click(rig.window, "playOn");
    const Player player = rig.player();
    rig.clock.advance(100);
    QVERIFY(player.game() == there);
    press(Qt::Key_X);
    rig.runUntil(player.view().banner());
    QVERIFY(player.game().tally().score > 0);
    press(Qt::Key_R);
    QVERIFY(player.game() == there);
    press(Qt::Key_Escape);
    QCOMPARE(rig.screen<game::ReplayView>().playback().tick(), 100);
    QCOMPARE(QDir(files.dataFolder()).entryList(QDir::Files), QStringList());
    QCOMPARE(rig.replayFiles().size(), 1);
}

void ReplaysTest::aRoundOfVersusIsWatchedAndPlayedOn()
{
    const Sandbox files;
    GameRig rig(files);
    rig.runUntil(rig.startMatch(u"Keys: W"_s, u"Mouse"_s).banner());
    press(Qt::Key_Escape, {}, 2);
    const Playback& playback = watchFirst(rig).playback();
    press(Qt::Key_Right);
    const Duel there = *playback.duel();
    press(Qt::Key_G);
    auto& view = rig.screen<game::VersusView>();
    rig.clock.advance(10);
    QVERIFY(view.duel() == there);
    press(Qt::Key_Return);
    QTest::keyPress(&view, Qt::Key_X);
    rig.runUntil(view.banner());
    QCOMPARE(view.duel().result(), DuelResult::SecondWins);
    QCOMPARE(rig.replayFiles().size(), 1);

    QTest::keyRelease(&view, Qt::Key_X);
    click(view, "rematch");
    rig.clock.advance(10);
    QVERIFY(view.duel() == there);
    QVERIFY(view.banner().isVisible());
}

void ReplaysTest::eachPositionSentToTheEditorIsANewFile()
{
    const Sandbox files;
    GameRig rig(files);
    const Playback& playback = watch(rig, idleEndless()).playback();
    click(rig.window, "edit");
    const QString first = rig.launched.at(1);
    const QByteArray content = contentOf(first);
    press(Qt::Key_Right, {}, 2);
    press(Qt::Key_E);
    QCOMPARE(rig.launched.at(0), u"chainfall-editor"_s);
    QCOMPARE(contentOf(first), content);
    const PackEntry puzzle = loadPack(rig.launched.at(1)).pack.value().entries.at(0);
    QVERIFY(!puzzle.isBroken() && !runsOnClock(puzzle.level));
    QCOMPARE(joined(pictureOf(puzzle.level)), joined(playback.game().picture()));
}

void ReplaysTest::aNameNeverDecidesWhereAReplayGoesNorReplacesOne()
{
    const Sandbox files;
    GameRig rig(files);
    watch(rig, idleEndless());
    for (const QString& name : {u"../../up"_s, u"C:\\%41"_s, u"best, see"_s, u"best, see"_s}) {
        press(Qt::Key_S);
        type(name);
        press(Qt::Key_Return);
    }
    press(Qt::Key_S);
    press(Qt::Key_Tab, {}, 3);
    press(Qt::Key_Escape);
    QVERIFY(rig.shows<game::ReplayView>());
    press(Qt::Key_Escape);
    QStringList cards = rig.cards();
    cards.sort();
    QCOMPARE(cards, (QStringList{u"../../up"_s, u"C:\\%41"_s, u"best, see"_s, u"best, see 2"_s,
                                 u"mine"_s}));
    QCOMPARE(rig.replayFiles().size(), 5);
}

void ReplaysTest::aDamagedFalseOrNewerReplayGetsANotice()
{
    const Sandbox files;
    Replay replay = idleEndless();
    files.write("data/replays/a.json", writeReplay(replay).left(60));
    files.write("data/replays/b.json", R"({"format": "chainfall-replay", "version": 99})");
    replay.result.players.at(0).score += 1000;
    files.write("data/replays/c.json", writeReplay(replay));
    GameRig rig(files);
    click(rig.window, "replays");
    const QStringList titles{u"This replay is damaged"_s, u"This replay needs a newer Chainfall"_s,
                             u"This replay is damaged"_s};
    for (int index = 0; index < titles.size(); ++index) {
        rig.clickCard(index);
        QCOMPARE(rig.window.notice().message().title, titles[index]);
        QVERIFY(rig.notice().startsWith(rig.cards().at(index) + u".json"_s));
        press(Qt::Key_Return);
    }
}

void ReplaysTest::recentGamesAndHighScoresAreKeptWithinBounds()
{
    const Sandbox files;
    game::PlayerData player(files.dataFolder());
    game::ReplayStore& store = player.replays;
    const Replay replay = idleEndless();
    const auto kept = [&] {
        QStringList titles;
        for (const game::StoredReplay& stored : store.list()) {
            titles << QString::fromStdString(loadReplay(stored.path).replay.value().title);
        }
        return titles.join(u' ');
    };
    store.setBounds({.recentGames = 3});
    store.saveAs(replay, u"Saved"_s);
    player.scores.add(game::Mode::Rush,
                      {.score = 5, .date = {}, .replays = {store.record(replay, u"B"_s)}});
    for (int number = 1; number <= 6; ++number) {
        store.record(replay, QString::number(number));
    }
    QCOMPARE(kept(), u"Idle 6 5 4 B"_s);
    store.setBounds({.bytes = 2 * QFileInfo(store.list().last().path).size()});
    store.record(replay, u"7"_s);
    QCOMPARE(kept(), u"Idle 7 B"_s);
}

void ReplaysTest::noReplayIsRemovedWhileTheHighScoresCannotBeRead()
{
    const Sandbox files;
    files.write("data/scores.json", R"({"format": "chainfall-scores", "version": 2})");
    game::PlayerData player(files.dataFolder());
    player.scores.load();
    player.replays.setBounds({.recentGames = 1});
    for (const QString& title : {u"A"_s, u"B"_s, u"C"_s}) {
        player.replays.record(idleEndless(), title);
    }
    QCOMPARE(player.replays.list().size(), 3);
}

const bool replaysAdded = addSuite<ReplaysTest>("replays");

} // namespace chainfall::test

#include "replays_test.moc"
