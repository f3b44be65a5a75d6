#include "formats/files.h"
#include "formats/replay/replay_file.h"
#include "formats/translation.h"
#include "game/data/library.h"
#include "game/play/cascade_view.h"
#include "game/play/fresh_puzzle_view.h"
#include "game/replays/replay_language.h"
#include "game/replays/replay_view.h"
#include "game/replays/replay_wording.h"
#include "game/sharing/received_pack.h"
#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/game_rig.h"
#include "view/wording.h"

#include <QMenuBar>

#include <set>

namespace chainfall::test {

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { installTranslations(u"en"_s); }

    static void bundledPacksAreListedInTheInstalledLanguage();
    static void aPlayersCopyOfABundledPackStaysAsWritten();
    static void noTwoBundledLevelsShareATitleInAnyLanguage();
    static void aLevelWonInOneLanguageIsSolvedAndReplayedInAnother();
    static void theGamesOwnReplayTitlesGoFromEachLanguageToEachOther();
    static void aRoundOfVersusNamesItsWinnerInTheInstalledLanguage();
    static void aPersonsWordsInAReplayStay();
    static void theReceivedPackIsNamedInTheInstalledLanguage();
    static void theEditorOpensABundledPackInItsLanguage();
    static void theEditorFollowsTheGameUntilItHasALanguageOfItsOwn();
    static void theEditorIgnoresALanguageThatItCannotUse();
    static void noTwoItemsOfAMenuShareAMnemonic();
};

namespace {

/// Japanese has no text that is the same as the English.
bool isTranslationOf(const std::string& text, const std::string& english)
{
    return english.empty() ? text.empty() : !text.empty() && text != english;
}

/// The items of a menu, and of its submenus, whose mnemonic an earlier item has taken.
QStringList mnemonicClashesIn(const QWidget& menu)
{
    QStringList clashes;
    QList<QKeySequence> taken;
    for (const QAction* item : menu.actions()) {
        const QKeySequence key = QKeySequence::mnemonic(item->text());
        if (!key.isEmpty() && taken.contains(key)) {
            clashes << item->text();
        }
        taken << key;
        if (item->menu()) {
            clashes << mnemonicClashesIn(*item->menu());
        }
    }
    return clashes;
}

/// Every kind of title that the game gives to a replay, in the installed language.
QStringList recordedTitles()
{
    using namespace game;
    QStringList titles{CascadeView::tr("Rush · level %1").arg(12),
                       FreshPuzzleView::tr("Daily puzzle"), FreshPuzzleView::tr("Puzzle %1").arg(3),
                       titleOf(Level(), 6)};
    for (const Mode mode : {Mode::Classic, Mode::Endless, Mode::TimeAttack, Mode::Powers}) {
        titles << nameOfContest({mode, 10});
    }
    const QString person = Side{.device = Device::Mouse}.name(0);
    for (const QString& rival : Side::strengthNames() + QStringList{u"Ann %1"_s}) {
        titles << VersusView::tr("%1 vs %2 · round %3").arg(person, rival, u"2"_s);
    }
    return titles;
}

QString shownTitleOf(const QString& stored, const Level& level = {})
{
    const Replay replay{.play = SoloPlay{level}, .title = stored.toStdString()};
    return QString::fromStdString(game::inInstalledLanguage(replay).title);
}

} // namespace

void LanguagesTest::bundledPacksAreListedInTheInstalledLanguage()
{
    installTranslations(u"ja"_s);
    const Sandbox sandbox;
    const std::vector<game::SharedPack> packs = game::Library(sandbox.path("packs")).packs();
    QVERIFY(!packs.empty());
    for (const game::SharedPack& listed : packs) {
        const Pack written = loadPack(listed->path).pack.value_or(Pack());
        const Pack shown = listed->loaded.pack.value_or(Pack());
        QCOMPARE(shown.info.id, written.info.id);
        QVERIFY(isTranslationOf(shown.info.title, written.info.title));
        QVERIFY(isTranslationOf(shown.info.description, written.info.description));
        for (int index = 0; index < listed->size(); ++index) {
            const Level& english = written.entries[index].level;
            Level level = listed->entry(index).level;
            QVERIFY(
                isTranslationOf(std::exchange(level.section, english.section), english.section));
            QVERIFY(isTranslationOf(std::exchange(level.hint, english.hint), english.hint));
            QVERIFY(isTranslationOf(std::exchange(level.title, english.title), english.title));
            QVERIFY(level == english);
        }
    }
}

void LanguagesTest::aPlayersCopyOfABundledPackStaysAsWritten()
{
    installTranslations(u"ja"_s);
    const Sandbox sandbox;
    const QString bundled = packFilesIn(bundledPacksFolder()).constFirst();
    const QString copy = sandbox.write("packs/copy.json", contentOf(bundled));
    QVERIFY(game::listPack(copy)->isPlayable());
    QVERIFY(game::listPack(copy)->loaded.pack == loadPack(bundled).pack);
}

void LanguagesTest::noTwoBundledLevelsShareATitleInAnyLanguage()
{
    for (const QString& language : availableLanguages()) {
        installTranslations(language);
        std::set<std::string> titles;
        for (const QString& path : packFilesIn(bundledPacksFolder())) {
            const game::SharedPack pack = game::listPack(path);
            for (int index = 0; index < pack->size(); ++index) {
                const std::string& title = pack->entry(index).level.title;
                QVERIFY2(titles.insert(title).second, title.c_str());
            }
        }
    }
}

void LanguagesTest::aLevelWonInOneLanguageIsSolvedAndReplayedInAnother()
{
    const Sandbox files;
    const QString lessons = packFilesIn(bundledPacksFolder()).constFirst();
    {
        installTranslations(u"de"_s);
        GameRig rig(files);
        rig.window.openFile(lessons, u"1"_s);
        const Player player = rig.player();
        QCOMPARE(player.view().goalPanel().heading().title, u"Drei in einer Reihe"_s);
        player.swapByDrag(player.game().level().solution.front().swap.value());
        QVERIFY(player.game().outcome() == Outcome::Won);
    }
    installTranslations(u"es"_s);
    const Level spanish = game::listPack(lessons)->entry(0).level;
    GameRig rig(files);
    QVERIFY(rig.storedMark(spanish.id.c_str(), "first-steps") != game::Mark::None);
    click(rig.window, "replays");
    QCOMPARE(rig.cards(), QStringList{u"Tres en raya"_s});
    rig.clickCard(0);
    const auto& viewer = rig.screen<game::ReplayView>();
    QCOMPARE(viewer.title(), u"Tres en raya"_s);
    QCOMPARE(viewer.playback().game().level().hint, spanish.hint);
}

void LanguagesTest::theGamesOwnReplayTitlesGoFromEachLanguageToEachOther()
{
    for (const QString& then : availableLanguages()) {
        installTranslations(then);
        const QStringList stored = recordedTitles();
        for (const QString& now : availableLanguages()) {
            installTranslations(now);
            QStringList shown;
            for (const QString& title : stored) {
                shown << shownTitleOf(title);
            }
            QCOMPARE(shown, recordedTitles());
        }
    }
}

void LanguagesTest::aRoundOfVersusNamesItsWinnerInTheInstalledLanguage()
{
    const Sandbox files;
    installTranslations(u"ja"_s);
    GameRig rig(files);
    click(rig.window, "versus");
    click(rig.window, "start");
    auto& view = rig.screen<game::VersusView>();
    QTest::keyPress(&view, Qt::Key_X);
    rig.runUntil(view.banner());
    installTranslations(u"en"_s);
    const Replay replay =
        game::inInstalledLanguage(loadReplay(rig.replayFiles().first()).replay.value());
    QCOMPARE(replay.title, "Player 1 vs Casual · round 1");
    QVERIFY(game::resultTextOf(replay).startsWith(u"Casual won"));
}

void LanguagesTest::aPersonsWordsInAReplayStay()
{
    installTranslations(u"de"_s);
    for (const QString& title : {u"My Classic"_s, u"Level best"_s, u"%1"_s, QString()}) {
        QCOMPARE(shownTitleOf(title), title);
    }
    Level own;
    own.id = "mine";
    for (const char* title : {"Classic", "Three in a Row"}) {
        own.title = title;
        QCOMPARE(shownTitleOf(QString::fromUtf8(title), own), QString::fromUtf8(title));
    }
    const Level lesson =
        loadPack(packFilesIn(bundledPacksFolder()).constFirst()).pack.value().entries[0].level;
    QCOMPARE(shownTitleOf(u"Three in a Row"_s, lesson), u"Drei in einer Reihe"_s);
    QCOMPARE(shownTitleOf(u"My first win"_s, lesson), u"My first win"_s);
}

void LanguagesTest::theReceivedPackIsNamedInTheInstalledLanguage()
{
    const Sandbox files;
    game::keepReceived(loadPack(packFilesIn(bundledPacksFolder()).constFirst()).pack.value(),
                       files.dataFolder());
    GameRig rig(files);
    click(rig.window, "puzzles");
    QVERIFY(rig.cards().contains(u"Received"_s));
    installTranslations(u"de"_s);
    press(Qt::Key_Escape);
    click(rig.window, "puzzles");
    QVERIFY(rig.cards().contains(u"Erhalten"_s));
}

void LanguagesTest::theEditorOpensABundledPackInItsLanguage()
{
    installTranslations(u"de"_s);
    const Sandbox files;
    EditorRig rig(files);
    auto* menu = rig.window.findChild<QMenu*>(u"bundled"_s);
    emit menu->aboutToShow();
    QCOMPARE(menu->actions().constFirst()->text(), u"Lektionen"_s);
    menu->actions().constFirst()->trigger();
    QVERIFY(rig.document().info().title.starts_with("Lektionen"));
    QCOMPARE(rig.titles().constFirst(), u"Drei in einer Reihe"_s);
}

void LanguagesTest::theEditorFollowsTheGameUntilItHasALanguageOfItsOwn()
{
    const Sandbox sandbox;
    const auto nextStart = [&] {
        return editor::Preferences(sandbox.dataFolder()).startingLanguage();
    };
    QCOMPARE(nextStart(), QString());
    sandbox.write("data/settings.json", R"({"language": "fr"})");
    QCOMPARE(nextStart(), u"fr"_s);

    EditorRig rig(sandbox);
    QVERIFY(rig.window.findChild<QAction*>(u"language_"_s)->isChecked());
    QString message;
    withDialogs([&] { rig.chooseInMenu("language_ja"); }, {choosing(QMessageBox::Ok, &message)});
    QVERIFY2(message.contains(u"next start"), qPrintable(message));
    QCOMPARE(nextStart(), u"ja"_s);

    withDialogs([&] { rig.chooseInMenu("language_"); }, {choosing(QMessageBox::Ok)});
    QCOMPARE(nextStart(), u"fr"_s);
}

void LanguagesTest::theEditorIgnoresALanguageThatItCannotUse()
{
    const Sandbox sandbox;
    editor::Preferences preferences(sandbox.dataFolder());
    preferences.setLanguage(u"tlh"_s);
    sandbox.write("data/settings.json", R"({"language": "es"})");
    QCOMPARE(preferences.startingLanguage(), u"es"_s);
    for (const char* settings : {R"({"language": 3})", R"(["de"])", R"({"language": "d)"}) {
        sandbox.write("data/settings.json", settings);
        QCOMPARE(preferences.startingLanguage(), QString());
    }
}

void LanguagesTest::noTwoItemsOfAMenuShareAMnemonic()
{
    const Sandbox sandbox;
    QStringList clashes;
    for (const QString& code : availableLanguages()) {
        installTranslations(code);
        const EditorRig rig(sandbox);
        clashes << mnemonicClashesIn(*rig.window.menuBar());
    }
    QCOMPARE(clashes.join(u", "), QString());
}

const bool languagesAdded = addSuite<LanguagesTest>("languages");

} // namespace chainfall::test

#include "languages_test.moc"
