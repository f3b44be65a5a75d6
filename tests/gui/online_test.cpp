#include "formats/replay/replay_file.h"
#include "formats/translation.h"
#include "game/online/online_screen.h"
#include "game/replays/replay_language.h"
#include "game/replays/replay_wording.h"
#include "game/training/chances_screen.h"
#include "tests/gui/rigs/online_rig.h"

#include <QClipboard>

namespace chainfall::test {

class OnlineTest : public QObject {
    Q_OBJECT

private slots:
    static void nothingListensOrConnectsUntilThePlayerAsks();
    static void aHostCopiesAnInvitationAndIsVisibleOnlyByChoice();
    static void aGuestPastesAnInvitationOrPicksANearbyGame();
    static void aRoomOnARelayIsFreshAndTheRelayIsRemembered();
    static void whatGoesWrongIsSaid();
    static void theRoomShowsNamesTemposPingAndReadiness();
    static void aMatchIsPlayedToARematchWithAReplayOfEachRound();
    static void keysAndPointerActInTheNextTickWhateverTheLag();
    static void aMinimisedOrUnfocusedWindowPlaysOn();
    static void aWaitIsExplainedAndPlayGoesOnAfterIt();
    static void leavingTakesTwoPressesAndKeepsTheRound();
    static void aRivalWhoLeavesEndsTheGame();
    static void aRaceIsWonWithFivePuzzles();
    static void aRaceIsLostAndTheRivalCanChangeTheGame();
};

namespace {

const QString someInvitation = u"192.0.2.7:7420/0123456789abcdef0123456789abcdef"_s;

void typeInto(GameRig& rig, const char* field, const QString& text)
{
    visible(rig.window, field).setFocus();
    type(text);
}

} // namespace

void OnlineTest::nothingListensOrConnectsUntilThePlayerAsks()
{
    const Sandbox files;
    GameRig rig(files);
    QGuiApplication::clipboard()->setText(u"Join me: "_s + someInvitation);
    press(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(visible<QLineEdit>(rig.window, "invitation").text(), someInvitation);
    rig.clock.advance(100);
    QVERIFY(!rig.network.hosted && !rig.network.joined && rig.network.lookouts == 0);
    click(rig.window, "look");
    QCOMPARE(rig.network.lookouts, 1);
    press(Qt::Key_Return);
    QCOMPARE(rig.network.joined.value().text(), someInvitation);
    QCOMPARE(rig.network.lookouts, 0);
}

void OnlineTest::aHostCopiesAnInvitationAndIsVisibleOnlyByChoice()
{
    const Sandbox files;
    GameRig rig(files);
    goOnline(rig);
    press(Qt::Key_Return);
    const QString first = rig.network.hosted.value().room;
    QVERIFY(net::isToken(first) && !rig.network.hosted->visibleAs);
    QCOMPARE(QGuiApplication::clipboard()->text(), u"192.0.2.17:40123/"_s + first);
    QGuiApplication::clipboard()->clear();
    click(rig.window, "copy");
    QVERIFY(QGuiApplication::clipboard()->text().endsWith(first));

    press(Qt::Key_Escape);
    typeInto(rig, "name", u"Ada"_s);
    click(rig.window, "visible");
    click(rig.window, "host");
    QCOMPARE(rig.network.hosted->visibleAs, u"Ada"_s);
    QVERIFY(rig.network.hosted->room != first);
}

void OnlineTest::aGuestPastesAnInvitationOrPicksANearbyGame()
{
    const Sandbox files;
    GameRig rig(files);
    goOnline(rig);
    QGuiApplication::clipboard()->setText(someInvitation + u'\n');
    click(rig.window, "join");
    QCOMPARE(rig.network.joined.value().text(), someInvitation);
    QVERIFY(!isShown(rig.window, "copy"));

    press(Qt::Key_Escape);
    click(rig.window, "look");
    const net::Invitation nearby = net::Invitation::at(u"192.0.2.9"_s, 5, net::freshToken());
    rig.network.nearby = {{u"<b>Bo</b>"_s, nearby}};
    rig.clock.advance(1);
    QCOMPARE(rig.cards(), QStringList{u"<b>Bo</b>"_s});
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    QVERIFY(rig.network.joined == nearby);
}

void OnlineTest::aRoomOnARelayIsFreshAndTheRelayIsRemembered()
{
    const Sandbox files;
    {
        GameRig rig(files);
        goOnline(rig);
        typeInto(rig, "relay", u"https://example.org/play"_s);
        press(Qt::Key_Return);
        const QString room = rig.network.joined.value().room;
        QVERIFY(net::isToken(room));
        QCOMPARE(QGuiApplication::clipboard()->text(), u"wss://example.org/play/"_s + room);
    }
    GameRig rig(files);
    goOnline(rig);
    QCOMPARE(visible<QLineEdit>(rig.window, "relay").text(), u"https://example.org/play"_s);
}

void OnlineTest::whatGoesWrongIsSaid()
{
    const Sandbox files;
    GameRig rig(files);
    const auto noticeAfter = [&](const char* button) {
        click(rig.window, button);
        QString text = rig.notice();
        press(Qt::Key_Return);
        return text;
    };
    goOnline(rig);
    QGuiApplication::clipboard()->setText(u"hello"_s);
    QVERIFY(noticeAfter("join").startsWith(u"That is no invitation"));
    QVERIFY(noticeAfter("openRoom").startsWith(u"Type the address of a relay"));
    rig.network.failure = u"no ports"_s;
    QCOMPARE(noticeAfter("host"), u"The network cannot be used: no ports."_s);
    QCOMPARE(noticeAfter("look"), u"The network cannot be used: no ports."_s);

    QGuiApplication::clipboard()->setText(someInvitation);
    click(rig.window, "join");
    rig.network.wire().fail(0, {net::Parting::Cause::RoomTaken});
    rig.clock.advance(1);
    QVERIFY(rig.shows<game::OnlineScreen>());
    QCOMPARE(rig.notice(), u"That game already has two players."_s);

    game::GameWindow offline(rig.clock, files.dataFolder());
    showAndActivate(offline);
    click(offline, "versus");
    click(offline, "online");
    QVERIFY(offline.notice().message().text.contains(u"built without online play"));
}

void OnlineTest::theRoomShowsNamesTemposPingAndReadiness()
{
    const Sandbox files;
    GameRig rig(files);
    net::Peer& rival = meetFriend(rig, u"%2 <i>\u202E"_s);
    const game::RoomScreen::Seats& seats = rig.screen<game::RoomScreen>().seats();
    rival.chooseTempo(7);
    rival.setReady(true);
    rig.choose("tempo", u"4"_s);
    rig.clock.advance(5);
    QCOMPARE(seats.status, u"%2 <i> is ready."_s);
    QCOMPARE(seats.rivalsTempo, u"7"_s);
    QCOMPARE(seats.ping, u"68 ms"_s);
    QCOMPARE(rival.rivalWish()->tempo, 4);

    rig.choose("game", u"Puzzle race"_s);
    rig.clock.advance(10);
    QVERIFY(rival.ownWish().isRace && !seats.areReady[1]);
    rival.leave();
    rig.clock.advance(5);
    QCOMPARE(rig.notice(), u"Your rival has left."_s);
}

void OnlineTest::aMatchIsPlayedToARematchWithAReplayOfEachRound()
{
    const Sandbox files;
    GameRig rig(files);
    const net::Peer& rival = meetFriend(rig, u"Master"_s);
    for (const QString& standing : {u"The match stands at 0 – 1."_s, u"The match ends 0 – 2."_s}) {
        const auto& view = startRound<game::OnlineDuelView>(rig);
        loseOnline(rig);
        QCOMPARE(view.banner().message().title, u"Master wins"_s);
        QCOMPARE(view.banner().message().text, standing);
        const Replay saved = loadReplay(rig.replayFiles().last()).replay.value();
        QVERIFY(verifies(saved) && saved.play == rival.replay().play);
    }
    QCOMPARE(rig.replayFiles().size(), 2);
    click(rig.window, "review");
    QVERIFY(rig.shows<game::ChancesScreen>());
    press(Qt::Key_Escape);
    QCOMPARE(visible(rig.window, "ready").accessibleName(), u"Rematch"_s);
    QCOMPARE(startRound<game::OnlineDuelView>(rig).meeting().peer().match().roundsPlayed(), 0);

    installTranslations(u"de"_s);
    const Replay german =
        game::inInstalledLanguage(loadReplay(rig.replayFiles().last()).replay.value());
    installTranslations(u"en"_s);
    QVERIFY(german.title.ends_with("Runde 2") && german.title.find("Master") != std::string::npos);
    QCOMPARE(game::playersOf(german)[rival.side()], u"Master"_s);
}

void OnlineTest::keysAndPointerActInTheNextTickWhateverTheLag()
{
    const Sandbox files;
    GameRig rig(files);
    rig.network.weather.lag = 400;
    meetFriend(rig);
    rig.clock.advance(ticksPerSecond);
    auto& view = startRound<game::OnlineDuelView>(rig);
    const Game& own = view.well(0).shown();
    press(Qt::Key_Down, {}, 12);
    press(Qt::Key_Space);
    rig.clock.advance(1);
    QCOMPARE(own.tally().moves, 1);
    rig.clock.advance(2 * ticksPerSecond);
    const BoardView& board = view.well(0).board();
    QTest::mouseClick(board.viewport(), Qt::LeftButton, {}, board.centerOf(at("a1")));
    QTest::mouseClick(board.viewport(), Qt::LeftButton, {}, board.centerOf(at("b1")));
    rig.clock.advance(1);
    QCOMPARE(own.tally().moves, 2);
    QVERIFY(view.well(1).shown().tick() < own.tick() - 20);
    QVERIFY(view.well(1).pointing().cursor.has_value());
}

void OnlineTest::aMinimisedOrUnfocusedWindowPlaysOn()
{
    const Sandbox files;
    GameRig rig(files);
    const auto& view = startDuel(rig);
    QWidget other;
    showAndActivate(other);
    rig.window.showMinimized();
    const int before = view.well(0).shown().tick();
    for (int tick = 0; tick < 200; ++tick) {
        QVERIFY(rig.clock.isAwake());
        rig.clock.advance(1);
    }
    QCOMPARE(view.well(0).shown().tick(), before + 200);
    QVERIFY(view.banner().isHidden());
    QCOMPARE(rig.network.friendsPeer().duel()->ticksWaited(), 0);
}

void OnlineTest::aWaitIsExplainedAndPlayGoesOnAfterIt()
{
    const Sandbox files;
    GameRig rig(files);
    const auto& view = startDuel(rig);
    rig.network.wire().stall(2000);
    rig.clock.advance(50);
    QCOMPARE(view.delayText(), QString());
    rig.clock.advance(40);
    QCOMPARE(view.delayText(), u"Waiting for Bo, whose moves are late."_s);
    rig.clock.advance(2 * ticksPerSecond);
    QCOMPARE(view.delayText(), QString());

    rig.network.wire().cut(10'000, false);
    rig.clock.advance(9 * ticksPerSecond + 10);
    QCOMPARE(view.delayText(), u"The connection is lost. Waiting for it: 21 s"_s);
    const int before = view.well(0).shown().tick();
    rig.clock.advance(ticksPerSecond);
    QCOMPARE(view.delayText(), u"Get ready…"_s);
    rig.clock.advance(3 * ticksPerSecond);
    QVERIFY(view.well(0).shown().tick() > before + ticksPerSecond);
}

void OnlineTest::leavingTakesTwoPressesAndKeepsTheRound()
{
    const Sandbox files;
    GameRig rig(files);
    const auto& view = startDuel(rig);
    press(Qt::Key_Escape);
    rig.clock.advance(1);
    QCOMPARE(view.banner().message().title, u"Leave the game?"_s);
    press(Qt::Key_Return);
    rig.clock.advance(1);
    QVERIFY(view.banner().isHidden() && view.hasFocus());

    press(Qt::Key_Escape, {}, 2);
    rig.clock.advance(5);
    QVERIFY(rig.shows<game::OnlineScreen>());
    QVERIFY(rig.network.friendsPeer().channel().parting().value().cause
            == net::Parting::Cause::RivalLeft);
    const Replay saved = loadReplay(rig.replayFiles().value(0)).replay.value();
    QVERIFY(verifies(saved) && saved.result.ending == Ending::GivenUp);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    rig.clock.advance(ticksPerSecond);
    QVERIFY(!rig.clock.isAwake());
}

void OnlineTest::aRivalWhoLeavesEndsTheGame()
{
    const Sandbox files;
    GameRig rig(files);
    const auto& view = startDuel(rig);
    rig.network.friendsPeer().leave();
    rig.clock.advance(5);
    QCOMPARE(view.banner().message().text, u"Your rival has left."_s);
    press(Qt::Key_Return);
    QVERIFY(rig.shows<game::OnlineScreen>());
}

void OnlineTest::aRaceIsWonWithFivePuzzles()
{
    const Sandbox files;
    GameRig rig(files);
    const auto& view = startRace(rig);
    const Player player = rig.player();
    QCOMPARE(player.game().level(), rig.network.friendsPeer().race()->puzzle());
    press(Qt::Key_N);
    for (int puzzle = 2; puzzle <= 6; ++puzzle) {
        QCOMPARE(player.view().goalPanel().heading().title, u"Puzzle %1 of 8"_s.arg(puzzle));
        const Moves solution = player.game().level().solution;
        for (const Move& move : solution) {
            puzzle % 2 == 0 ? player.swapByKeys(*move.swap) : player.swapByDrag(*move.swap);
        }
    }
    rig.clock.advance(ticksPerSecond);
    QCOMPARE(view.banner().message().title, view.meeting().names()[0] + u" wins"_s);
    QCOMPARE(rig.replayFiles().size(), 5);
    QCOMPARE(startRound<game::RaceView>(rig).meeting().peer().starts(), 2);
}

void OnlineTest::aRaceIsLostAndTheRivalCanChangeTheGame()
{
    const Sandbox files;
    GameRig rig(files);
    const auto& view = startRace(rig, 5);
    rig.runUntil(view.banner());
    rig.clock.advance(ticksPerSecond);
    QCOMPARE(view.banner().message().title, u"Bo wins"_s);
    QCOMPARE(view.banner().message().figures[0].value, u"0 / 5"_s);
    click(rig.window, "ready");
    rig.network.friendsPeer().chooseGame(false);
    rig.clock.advance(10);
    QVERIFY(!rig.screen<game::RoomScreen>().seats().areReady[0]);
    startRound<game::OnlineDuelView>(rig);
}

const bool onlineAdded = addSuite<OnlineTest>("online");

} // namespace chainfall::test

#include "online_test.moc"
