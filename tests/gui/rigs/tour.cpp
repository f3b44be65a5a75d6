#include "tests/gui/rigs/tour.h"

#include "tests/gui/rigs/online_rig.h"
#include "tests/gui/rigs/samples.h"
#include "tests/gui/rigs/training_rig.h"

namespace chainfall::test {
namespace {

using Reach = std::function<void(GameRig&)>;

Reach clicking(const QByteArrayList& buttons)
{
    return [buttons](GameRig& rig) {
        for (const QByteArray& button : buttons) {
            click(rig.window, button.data());
        }
    };
}

void playComputers(GameRig& rig)
{
    click(rig.window, "versus");
    visible(rig.window, "left.device").setFocus();
    press(Qt::Key_Left);
    click(rig.window, "start");
    rig.screen<game::VersusView>();
    rig.clock.advance(20 * ticksPerSecond);
}

void loseRound(GameRig& rig)
{
    clicking({"versus", "start"})(rig);
    auto& view = rig.screen<game::VersusView>();
    QTest::keyPress(&view, Qt::Key_X);
    rig.runUntil(view.banner());
}

void loseEndless(GameRig& rig)
{
    clicking({"arcade", "playEndless"})(rig);
    const Player player = rig.player();
    QTest::keyPress(&player.view(), Qt::Key_X);
    rig.runUntil(player.view().banner());
}

void listReplays(GameRig& rig)
{
    loseEndless(rig);
    press(Qt::Key_Escape, {}, 2);
    click(rig.window, "replays");
}

void watchReplay(GameRig& rig)
{
    listReplays(rig);
    rig.clickCard(0);
}

void finishPack(GameRig& rig)
{
    rig.play(oneMove + ',' + slack).swapByDrag(swapFrom("c1-d1"));
    press(Qt::Key_N);
    rig.player().swapByDrag(swapFrom("c1-d1"));
}

void practiseTiming(GameRig& rig)
{
    rig.window.openFile(u":/packs/4-timing.json"_s, u"1"_s);
    click(rig.window, "slow");
    rig.player().drag(at("b1"), at("c1"));
}

void playStage(GameRig& rig)
{
    clicking({"arcade", "stages"})(rig);
    rig.clickCard(0);
    rig.clickCard(12);
    press(Qt::Key_Up);
    rig.clock.advance(4 * ticksPerSecond);
}

void leaveClassic(GameRig& rig)
{
    clicking({"cascade", "classic"})(rig);
    rig.player().swapByDrag(rig.player().game().acceptedSwaps().front());
    press(Qt::Key_Escape);
}

/// A Monday's is the quickest to make.
void solvePastDaily(GameRig& rig)
{
    click(rig.window, "daily");
    rig.screen<game::DailyView>().playDaily({2026, 9, 21});
    solveDaily(rig);
}

void listTwins(GameRig& rig)
{
    rig.files.writePack("data/packs/a.json", oneMove);
    rig.files.writePack("data/packs/b.json", twoMoves);
    click(rig.window, "puzzles");
}

void filterAllAway(GameRig& rig)
{
    rig.play(oneMove).swapByDrag(swapFrom("c1-d1"));
    press(Qt::Key_Escape);
    press(Qt::Key_F);
}

Reach training(TrainingChoice choice)
{
    return [choice](GameRig& rig) { train(rig, choice); };
}

void failAndFinish(GameRig& rig)
{
    train(rig, TrainingChoice::Rated);
    slipUp(rig);
    press(Qt::Key_Z);
    solveExercise(rig);
}

void showFullProfile(GameRig& rig)
{
    writeTrainingHistory(rig.files);
    train(rig, TrainingChoice::Rated);
    solveExercise(rig); // Saving it takes in what is on disk.
    press(Qt::Key_Escape);
    press(Qt::Key_P);
}

void reviewIdleGame(GameRig& rig)
{
    clicking({"arcade", "playEndless"})(rig);
    rig.runUntil(rig.player().view().banner());
    click(rig.window, "review");
    awaitChances(rig);
}

void findNearbyGames(GameRig& rig)
{
    for (const QString& name : {u"Ada"_s, u"Bo"_s}) {
        rig.network.nearby.push_back(
            {name, net::Invitation::at(u"192.0.2.%1"_s.arg(name.size()), 1, net::freshToken())});
    }
    clicking({"versus", "online", "look"})(rig);
}

void loseConnection(GameRig& rig)
{
    startDuel(rig);
    rig.network.wire().cut(20'000, false);
}

void loseOnlineRound(GameRig& rig)
{
    startDuel(rig);
    loseOnline(rig);
    rig.network.friendsPeer().setReady(true);
}

void loseRace(GameRig& rig)
{
    const game::RaceView& view = startRace(rig, 5);
    rig.runUntil(view.banner());
}

/// Runs one way, and then more.
Reach then(const Reach& first, const Reach& more)
{
    return [first, more](GameRig& rig) {
        first(rig);
        QCoreApplication::processEvents();
        more(rig);
    };
}

Reach pressing(Qt::Key key)
{
    return [key](GameRig& /*rig*/) { press(key); };
}

} // namespace

std::vector<Stop> tourOfTheGame()
{
    return {
        {"title", clicking({})},
        {"packs", clicking({"puzzles"})},
        {"levels", then(clicking({"puzzles"}), [](GameRig& rig) { rig.clickCard(1); })},
        {"none-left", filterAllAway},
        {"twins", listTwins},
        {"copies", then(listTwins, pressing(Qt::Key_C))},
        {"lesson", clicking({"play"})},
        {"paused", clicking({"play", "pause"})},
        {"won", [](GameRig& rig) { rig.play(oneMove).swapByDrag(swapFrom("c1-d1")); }},
        {"lost", [](GameRig& rig) { rig.play(oneMove).swapByDrag(swapFrom("d1-e1")); }},
        {"share", clicking({"play", "pause", "share"})},
        {"pack-complete", finishPack},
        {"daily-solved", solvePastDaily},
        {"calendar", then(solvePastDaily, pressing(Qt::Key_Escape))},
        {"calendar-today", then(clicking({"daily"}), pressing(Qt::Key_Escape))},
        {"training", clicking({"training"})},
        {"techniques", training(TrainingChoice::Techniques)},
        {"rated", then(training(TrainingChoice::Rated), awaitExercise)},
        {"explained", failAndFinish},
        {"mistake", then(failAndFinish, clicking({"showSlip"}))},
        {"sprint", then(training(TrainingChoice::Sprint), awaitExercise)},
        {"streak-over", then(training(TrainingChoice::Streak), slipUp)},
        {"new-profile", clicking({"training", "profile"})},
        {"profile", showFullProfile},
        {"chances", reviewIdleGame},
        {"difficulties", training(TrainingChoice::Difficulties)},
        {"timing", practiseTiming},
        {"par",
         [](GameRig& rig) { rig.window.openFile(u":/packs/6-cascade.json"_s, u"market-day"_s); }},
        {"pieces",
         [](GameRig& rig) { rig.window.openFile(u":/packs/7-orchard.json"_s, u"harvest-moon"_s); }},
        {"stage", playStage},
        {"continue", then(playStage, [](GameRig& /*rig*/) { press(Qt::Key_Escape, {}, 5); })},
        {"arcade", clicking({"arcade"})},
        {"time-attack", clicking({"arcade", "playTimeAttack"})},
        {"endless", clicking({"arcade", "playEndless"})},
        {"game-over", loseEndless},
        {"cascade", clicking({"cascade"})},
        {"rush", clicking({"cascade", "rush"})},
        {"classic", clicking({"cascade", "classic"})},
        {"powers", clicking({"cascade", "powers"})},
        {"game-kept", leaveClassic},
        {"sides", clicking({"versus"})},
        {"versus", playComputers},
        {"versus-paused", then(playComputers, pressing(Qt::Key_P))},
        {"round-over", loseRound},
        {"online", goOnline},
        {"nearby", findNearbyGames},
        {"inviting", clicking({"versus", "online", "host"})},
        {"room", [](GameRig& rig) { meetFriend(rig).setReady(true); }},
        {"online-duel", startDuel},
        {"online-leave", then(startDuel, pressing(Qt::Key_P))},
        {"online-lost", loseConnection},
        {"online-result", loseOnlineRound},
        {"race", [](GameRig& rig) { startRace(rig); }},
        {"race-result", loseRace},
        {"replays", listReplays},
        {"replay-delete", then(listReplays, pressing(Qt::Key_Delete))},
        {"replay", watchReplay},
        {"practice", then(watchReplay, pressing(Qt::Key_G))},
        {"replay-name", then(watchReplay, pressing(Qt::Key_S))},
        {"help", clicking({"help"})},
        {"settings", clicking({"settings"})},
        {"bindings", clicking({"settings", "bindings"})},
        {"notice", [](GameRig& rig) { rig.window.openFile(rig.files.write("bad.json", "{]")); }},
    };
}

void visit(GameRig& rig, const Stop& stop)
{
    stop.reach(rig);
    QCoreApplication::processEvents();
    rig.clock.advance(100);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace chainfall::test
