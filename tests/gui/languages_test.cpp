#include "formats/files.h"
#include "formats/translation.h"
#include "game/data/library.h"
#include "tests/gui/rigs/editor_rig.h"

#include <QMenuBar>

namespace chainfall::test {

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { installTranslations(u"en"_s); }

    static void bundledPacksAreListedInTheInstalledLanguage();
    static void aPlayersCopyOfABundledPackStaysAsWritten();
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
