#include "formats/replay/replay_file.h"
#include "game/screens/arcade_screen.h"
#include "game/screens/level_screen.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class ArcadeTest : public QObject {
    Q_OBJECT

private slots:
    static void endlessCountsDownWarnsTopsOutAndKeepsTheScoreUnderItsTempo();
    static void timeAttackEndsAfterTwoMinutes();
    static void losingTheFocusPausesOnlyWhatRunsOnTheClock();
    static void stagesAreListedAndEndWithTheSameResults();
};

namespace {

QList<game::HighScore> scoresOf(const Sandbox& files, game::Contest contest)
{
    game::HighScores scores(files.dataFolder());
    scores.load();
    return scores.table(contest);
}

QStringList figureNames(const Player& player)
{
    QStringList names;
    for (const Figure& figure : player.view().banner().message().figures) {
        names << figure.name;
    }
    return names;
}

QStringList resultNames()
{
    return {u"Score"_s, u"Time"_s, u"Best chain"_s, u"Best combo"_s};
}

} // namespace

void ArcadeTest::endlessCountsDownWarnsTopsOutAndKeepsTheScoreUnderItsTempo()
{
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "arcade");
    press(Qt::Key_Up);
    press(Qt::Key_Right, {}, 2);
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    const Player player = rig.player();
    QCOMPARE(player.game().level().tempo, 5);
    rig.clock.advance(Game::countdownTicks);
    QCOMPARE(player.game().tick(), 0);
    QVERIFY(!player.game().isInDanger());
    while (!player.game().isInDanger()) {
        press(Qt::Key_X);
        rig.clock.advance(1);
    }
    QVERIFY(!player.game().isOver());
    rig.runUntil(player.view().banner());
    QCOMPARE(player.banner(), u"Topped out"_s);
    QCOMPARE(figureNames(player), resultNames());
    QVERIFY(player.view().banner().message().starred);

    const game::HighScore kept = scoresOf(files, {game::Mode::Endless, 5}).value(0);
    QCOMPARE(kept.score, player.game().tally().score);
    QCOMPARE(kept.ticks, player.game().tick());
    QVERIFY(scoresOf(files, {game::Mode::Endless, 4}).isEmpty());
    QVERIFY(verifies(loadReplay(files.path("data/replays/") + kept.replays.at(0)).replay.value()));

    press(Qt::Key_Return);
    QCOMPARE(player.game().countdown(), Game::countdownTicks);
    press(Qt::Key_Escape);
    QCOMPARE(visible(rig.screen<game::ArcadeScreen>(), "tempo").accessibleDescription().left(1),
             u"5"_s);
    QCOMPARE(rig.replayFiles().size(), 1);
}

void ArcadeTest::timeAttackEndsAfterTwoMinutes()
{
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "arcade");
    rig.choose("tempo", u"1 "_s);
    click(rig.window, "playTimeAttack");
    const Player player = rig.player();
    QCOMPARE(player.view().statusPanel().accessibleName(), u"Time left 2:00"_s);
    rig.clock.advance(Game::countdownTicks);
    ComputerPlayer adviser(ComputerPlayer::strongest);
    while (!player.game().isOver()) {
        if (const auto swap = adviser.next(player.game()).swap) {
            player.moveCursorTo(swap->first);
            press(Qt::Key_Space);
        }
        rig.clock.advance(1);
    }
    rig.runUntil(player.view().banner());
    QCOMPARE(player.banner(), u"Time is up"_s);
    QCOMPARE(player.view().banner().message().figures.at(1).value, u"2:00"_s);
    QCOMPARE(scoresOf(files, {game::Mode::TimeAttack, 1}).size(), 1);
    QVERIFY(verifies(loadReplay(rig.replayFiles().at(0)).replay.value()));
}

void ArcadeTest::losingTheFocusPausesOnlyWhatRunsOnTheClock()
{
    const Sandbox files;
    GameRig rig(files);
    QWidget other;
    const Player solver = rig.play(oneMove);
    showAndActivate(other);
    QCOMPARE(solver.banner(), QString());

    showAndActivate(rig.window);
    const Player player = rig.play(R"({"rise": {}})");
    press(Qt::Key_Up);
    rig.clock.advance(10);
    showAndActivate(other);
    rig.clock.advance(10);
    QCOMPARE(player.banner(), u"Paused"_s);
    showAndActivate(rig.window);
    press(Qt::Key_Return);
    rig.clock.advance(10);
    QCOMPARE(player.game().tick(), 20);
}

void ArcadeTest::stagesAreListedAndEndWithTheSameResults()
{
    const Sandbox files;
    files.writePack("data/packs/puzzles.json", oneMove);
    GameRig rig(files);
    click(rig.window, "arcade");
    click(rig.window, "stages");
    QVERIFY(!rig.cards().contains(u"Test"_s));
    rig.clickCard(static_cast<int>(rig.cards().indexOf(u"Stages"_s)));
    rig.clickCard(0);
    const Player player = rig.player();
    press(Qt::Key_Up);
    rig.runUntil(player.view().banner());
    QCOMPARE(player.banner(), u"Topped out"_s);
    QCOMPARE(figureNames(player), resultNames());

    press(Qt::Key_R);
    player.playInTime(Moves(player.game().level().solution));
    rig.runUntil(player.view().banner());
    QCOMPARE(player.game().outcome(), Outcome::Won);
    QCOMPARE(figureNames(player), resultNames());
    press(Qt::Key_Escape, {}, 3);
    QVERIFY(rig.shows<game::ArcadeScreen>());
}

const bool arcadeAdded = addSuite<ArcadeTest>("arcade");

} // namespace chainfall::test

#include "arcade_test.moc"
