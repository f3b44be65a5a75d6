#include "game/screens/level_screen.h"
#include "game/screens/pack_screen.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"

#include <QDir>

namespace chainfall::test {

class GameFilesTest : public QObject {
    Q_OBJECT

private slots:
    static void aFileThatCannotBeOpenedIsExplainedAndTheGameCarriesOn_data();
    static void aFileThatCannotBeOpenedIsExplainedAndTheGameCarriesOn();
    static void oneBadLevelDoesNotHideTheOthers();
    static void aLevelIsOpenedByIdOrPosition();
    static void aBadPackInTheUsersFolderIsListedWithItsError();
    static void progressIsStoredAtTheTickOfTheWinAndSurvivesEdits();
    static void damagedProgressIsSetAside();
    static void progressOfANewerVersionIsLeftAlone();
    static void progressThatCannotBeSavedIsReportedAndSavedWithTheNextWin();
    static void twoCopiesOfTheGameKeepEachOthersProgress();
    static void storedFilesOfVersion1Open();
    static void aDroppedPackStaysListedWhileItsFileIsThere();
    static void progressWhoseFileVanishesIsWrittenAgainWhole();
};

void GameFilesTest::aFileThatCannotBeOpenedIsExplainedAndTheGameCarriesOn_data()
{
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QString>("cause");
    QTest::newRow("missing") << QByteArray() << u"no such file"_s;
    QTest::newRow("syntax") << QByteArray("{\n  \"levels\": [}") << u"line 2, column 14"_s;
    QTest::newRow("newer") << QByteArray(
        R"({"format": "chainfall-pack", "version": 9, "levels": []})")
                           << u"version 9"_s;
    QTest::newRow("no levels") << QByteArray(
        R"({"format": "chainfall-pack", "version": 1, "levels": []})")
                               << u"no levels"_s;
}

void GameFilesTest::aFileThatCannotBeOpenedIsExplainedAndTheGameCarriesOn()
{
    QFETCH(QByteArray, content);
    QFETCH(QString, cause);
    const Sandbox files;
    GameRig rig(files);
    rig.window.openFile(content.isEmpty() ? files.path("bad.json")
                                          : files.write("bad.json", content));
    QVERIFY2(rig.notice().contains(u"bad.json") && rig.notice().contains(cause),
             qPrintable(rig.notice()));
    press(Qt::Key_Return, {}, 2);
    QVERIFY(rig.shows<PlayView>());
}

void GameFilesTest::oneBadLevelDoesNotHideTheOthers()
{
    const Sandbox files;
    GameRig rig(files);
    dropFile(rig.window,
             files.writePack("pack.json", R"({"rules": "cascade", "colors": 2}, )" + oneMove));
    QVERIFY2(rig.notice().contains(u"colors: must be a whole number from 3 to 7"),
             qPrintable(rig.notice()));
    click(rig.window, "dismiss");
    rig.clickCard(0);
    QVERIFY(rig.notice().contains(u"level 1"));
    press(Qt::Key_Escape);
    rig.clickCard(1);
    QCOMPARE(rig.player().game().level().id, "one");
}

void GameFilesTest::aLevelIsOpenedByIdOrPosition()
{
    const Sandbox files;
    GameRig rig(files);
    const QString path = files.writePack("pack.json", oneMove + "," + twoMoves);
    for (const QString& level : {u"two"_s, u"2"_s}) {
        rig.window.openFile(path, level);
        QCOMPARE(rig.player().game().level().id, "two");
    }
    rig.window.openFile(path, u"3"_s);
    QVERIFY(rig.notice().contains(u"It has 2 levels."));
    QVERIFY(rig.shows<game::LevelScreen>());
}

void GameFilesTest::aBadPackInTheUsersFolderIsListedWithItsError()
{
    const Sandbox files;
    files.write("data/packs/torn.json", "{");
    GameRig rig(files);
    click(rig.window, "puzzles");
    rig.clickCard(static_cast<int>(rig.cards().indexOf(u"torn"_s)));
    QVERIFY(rig.notice().contains(u"line 1"));
}

void GameFilesTest::progressIsStoredAtTheTickOfTheWinAndSurvivesEdits()
{
    const Sandbox files;
    {
        GameRig rig(files);
        const Player player = rig.play(oneMove + "," + twoMoves);
        player.drag(at("d1"), at("c1"));
        while (!player.game().isOver()) {
            QCOMPARE(rig.storedMark("one"), game::Mark::None);
            rig.clock.advance(1);
        }
        QCOMPARE(rig.storedMark("one"), game::Mark::Solved);
    }
    GameRig rig(files);
    rig.window.openFile(
        files.writePack("moved.json", twoMoves + R"(, {"id": "one", "title": "Edited"})"));
    QCOMPARE(rig.cards(), (QStringList{u"Two"_s, u"Edited, solved"_s}));
}

void GameFilesTest::damagedProgressIsSetAside()
{
    const Sandbox files;
    const QByteArray torn = R"({"format": "chainf)";
    files.write("data/progress.json", torn);
    GameRig rig(files);
    QVERIFY(rig.notice().contains(u"progress.json.damaged"));
    QVERIFY(rig.notice().contains(u"line 1, column"));
    press(Qt::Key_Return);
    rig.play(oneMove).swapByDrag(swapFrom("c1-d1"));
    QCOMPARE(contentOf(files.path("data/progress.json.damaged")), torn);
    QVERIFY(rig.storedMark("one") != game::Mark::None);
}

void GameFilesTest::progressOfANewerVersionIsLeftAlone()
{
    const Sandbox files;
    const QByteArray newer = R"({"format": "chainfall-progress", "version": 2})";
    files.write("data/progress.json", newer);
    GameRig rig(files);
    QVERIFY(rig.notice().contains(u"newer"));
    press(Qt::Key_Return);
    rig.play(oneMove).swapByDrag(swapFrom("c1-d1"));
    QCOMPARE(contentOf(files.path("data/progress.json")), newer);
}

void GameFilesTest::progressThatCannotBeSavedIsReportedAndSavedWithTheNextWin()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(oneMove + "," + twoMoves);
    QVERIFY(QDir(files.dataFolder()).removeRecursively());
    files.write("data", "a file in the folder's way");
    player.swapByDrag(swapFrom("c1-d1"));
    QVERIFY(rig.notice().contains(u"replay could not be saved"));
    QFile::remove(files.dataFolder());
    press(Qt::Key_Return);
    QVERIFY(rig.notice().contains(u"progress.json could not be saved"));
    press(Qt::Key_Return);
    press(Qt::Key_N);
    rig.player().drag(at("e1"), at("c1"));
    rig.player().rest();
    QVERIFY(rig.storedMark("one") != game::Mark::None && rig.storedMark("two") != game::Mark::None);
}

void GameFilesTest::twoCopiesOfTheGameKeepEachOthersProgress()
{
    const Sandbox files;
    game::Progress first(files.dataFolder());
    game::Progress second(files.dataFolder());
    first.record({u"p"_s, u"a"_s}, game::Mark::Starred, 1);
    second.record({u"p"_s, u"b"_s}, game::Mark::Solved, 1);
    second.record({u"p"_s, u"a"_s}, game::Mark::Solved, 3);
    first.load();
    QCOMPARE(first.markOf({u"p"_s, u"a"_s}), game::Mark::Starred);
    QCOMPARE(first.markOf({u"p"_s, u"b"_s}), game::Mark::Solved);
}

void GameFilesTest::storedFilesOfVersion1Open()
{
    const Sandbox files;
    for (const QByteArray name : {"progress.json", "scores.json", "settings.json"}) {
        files.write(("data/" + name).data(),
                    contentOf(QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/stored-v1/")
                              + QLatin1String(name)));
    }
    game::PlayerData player(files.dataFolder());
    std::ranges::for_each(player.files(), &game::StoredFile::load);
    QCOMPARE(player.progress.markOf({u"sample"_s, u"lid"_s}), game::Mark::Starred);
    QCOMPARE(player.progress.markOf({u"sample"_s, u"tower"_s}), game::Mark::Solved);
    QCOMPARE(player.scores.table(game::Mode::Rush).first().level, 4);
    QCOMPARE(player.scores.table(game::Mode::Classic).first().date, QDate(2026, 12, 25));
    QVERIFY(!player.settings.nudges());
    QCOMPARE(player.scores.table({game::Mode::Endless, 5}).first().chain, 4);
    QCOMPARE(player.scores.replays(), QStringList{u"game-20261225-101500-000.json"_s});
    QCOMPARE(player.settings.tempo(), 7);
    QCOMPARE(player.settings.versus()[0].device, game::Device::Mouse);
    QCOMPARE(player.settings.versus()[1].strength, 4);
    QCOMPARE(player.settings.lastLevel().value().level, u"tower"_s);
    QCOMPARE(player.settings.openedPacks(), QStringList{u"/packs/sample.json"_s});
    QCOMPARE(player.settings.language(), u"ja"_s);
    QVERIFY(player.settings.fullScreen());

    Options chosen{.theme = ThemeName::Retro,
                   .reducedMotion = true,
                   .volumes = {.effects = 30, .music = 10, .muted = true},
                   .bindings = {},
                   .repeat = {.delay = 20, .interval = 5},
                   .deadZone = 70};
    chosen.bindings.bind({Slot::Device::Keys, 0, Command::Act}, Qt::Key_F);
    chosen.bindings.bind({Slot::Device::Keys, 0, Command::Hint}, std::nullopt);
    chosen.bindings.bind({Slot::Device::Pad, 1, Command::Raise},
                         static_cast<int>(PadButton::LeftTrigger));
    QVERIFY(player.settings.options() == chosen);
}

void GameFilesTest::aDroppedPackStaysListedWhileItsFileIsThere()
{
    const Sandbox files;
    const auto listedAfterARestart = [&files] {
        const GameRig rig(files);
        click(rig.window, "puzzles");
        return rig.cards().size();
    };
    const qsizetype bundled = listedAfterARestart();
    const QString path = files.writePack("pack.json", oneMove);
    {
        GameRig rig(files);
        dropFile(rig.window, path);
    }
    QCOMPARE(listedAfterARestart(), bundled + 1);
    QVERIFY(QFile::remove(path));
    QCOMPARE(listedAfterARestart(), bundled);
}

void GameFilesTest::progressWhoseFileVanishesIsWrittenAgainWhole()
{
    const Sandbox files;
    game::Progress progress(files.dataFolder());
    progress.record({u"p"_s, u"a"_s}, game::Mark::Starred, 1);
    QVERIFY(QFile::remove(files.path("data/progress.json")));
    progress.record({u"p"_s, u"b"_s}, game::Mark::Solved, 1);
    progress.load();
    QCOMPARE(progress.markOf({u"p"_s, u"a"_s}), game::Mark::Starred);
    QCOMPARE(progress.markOf({u"p"_s, u"b"_s}), game::Mark::Solved);
}

const bool gameFilesAdded = addSuite<GameFilesTest>("game_files");

} // namespace chainfall::test

#include "game_files_test.moc"
