#include "formats/replay/replay_file.h"
#include "formats/replay/saved_game.h"
#include "tests/gui/rigs/random_input.h"
#include "tests/gui/rigs/tour.h"

namespace chainfall::test {

class GameRandomTest : public QObject {
    Q_OBJECT

private slots:
    static void everyScreenBearsRandomInput_data();
    static void everyScreenBearsRandomInput();
};

namespace {

/// A swap that the rules take, by a drag, so that games get somewhere.
void dragSomeSwap(GameRig& rig, Random& random)
{
    auto* view = qobject_cast<PlayView*>(rig.window.currentScreen());
    if (const auto swaps = view ? view->game().acceptedSwaps() : std::vector<Swap>();
        !swaps.empty()) {
        const Swap swap = random.pick(swaps);
        Player(*view, rig.clock).drag(swap.first, swap.second);
    }
}

void pressSomeButton(GameRig& rig, Random& random)
{
    const auto button = static_cast<PadButton>(random.below(padButtonCount));
    const int pad = random.below(playerCount);
    for (const bool isDown : {true, false}) {
        emit rig.window.gamepads().changed(pad, button, isDown);
    }
}

/// Whatever the hands did, all that was stored must be true.
void checkStoredGames(const GameRig& rig)
{
    for (const QString& path : rig.replayFiles()) {
        const std::optional<Replay> replay = loadReplay(path).replay;
        QVERIFY2(replay && verifies(*replay), contentOf(path).data());
    }
    for (const QFileInfo& file : QDir(rig.files.path("data/saves")).entryInfoList(QDir::Files)) {
        const QByteArray bytes = contentOf(file.filePath());
        const std::optional<SavedGame> saved = readSavedGame(bytes).game;
        QVERIFY2(saved && verifies(saved->replay) && file.suffix() == u"json", bytes.data());
    }
}

} // namespace

void GameRandomTest::everyScreenBearsRandomInput_data()
{
    QTest::addColumn<int>("stop");
    const std::vector<Stop> tour = tourOfTheGame();
    for (int stop = 0; stop < std::ssize(tour); ++stop) {
        QTest::newRow(tour[stop].name) << stop;
    }
}

/// Random hands soon wander off, so they set out from every screen and mode, in short walks.
void GameRandomTest::everyScreenBearsRandomInput()
{
    QFETCH(int, stop);
    constexpr int longestWalk = 400;
    const int events = randomEventCount(200);
    for (int sent = 0; sent < events; sent += longestWalk) {
        const Sandbox files;
        GameRig rig(files);
        visit(rig, tourOfTheGame()[stop]);
        RandomInput input(rig.window, rig.clock,
                          scramble(randomInputSeed()) + Seed{1000} * sent + stop);
        input.add(12, [&](Random& random) { dragSomeSwap(rig, random); });
        input.add(8, [&](Random& random) { pressSomeButton(rig, random); });
        input.run(std::min(longestWalk, events - sent));
        rig.window.close();
        checkStoredGames(rig);
    }
}

const bool gameRandomAdded = addSuite<GameRandomTest>("game_random");

} // namespace chainfall::test

#include "game_random_test.moc"
