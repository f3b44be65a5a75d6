#include "formats/files.h"
#include "formats/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

using namespace Qt::StringLiterals;

class Languages : public testing::Test {
protected:
    static std::string errorText() { return readFile({}).error.value_or(QString()).toStdString(); }

    static std::string counted(const char* context, const char* text, int count)
    {
        return QCoreApplication::translate(context, text, nullptr, count).toStdString();
    }

    int argumentCount = 0;
    QCoreApplication application{argumentCount, nullptr};
};

TEST_F(Languages, AreTheCatalogsWithEnglishFirst)
{
    const QStringList codes = availableLanguages();
    EXPECT_EQ(codes.lastIndexOf(u"en"_s), 0);
    EXPECT_THAT(codes, testing::IsSupersetOf({u"de"_s, u"es"_s, u"fr"_s, u"ja"_s}));
}

TEST_F(Languages, GoByTheirOwnNamesWhicheverIsInstalled)
{
    installTranslations(u"fr"_s);
    EXPECT_EQ(nativeNameOf(u"en"_s).toStdString(), "English");
    EXPECT_EQ(nativeNameOf(u"es"_s).toStdString(), "Español");
    EXPECT_EQ(nativeNameOf(u"ja"_s).toStdString(), "日本語");
}

TEST_F(Languages, TheFirstWantedOneThatIsBuiltInIsBest)
{
    EXPECT_EQ(bestLanguageFor({u"it-IT"_s, u"de-Latn-AT"_s, u"fr"_s}).toStdString(), "de");
    EXPECT_EQ(bestLanguageFor({u"en-GB"_s, u"de"_s}).toStdString(), "en");
    EXPECT_EQ(bestLanguageFor({u"it"_s}).toStdString(), "en");
    EXPECT_EQ(bestLanguageFor({}).toStdString(), "en");
}

TEST_F(Languages, EachReplacesTheOneBefore)
{
    installTranslations(u"de"_s);
    EXPECT_EQ(errorText(), "diese Datei gibt es nicht");
    installTranslations(u"es"_s);
    EXPECT_EQ(errorText(), "ese archivo no existe");
    installTranslations(u"en"_s);
    EXPECT_EQ(errorText(), "there is no such file");
}

TEST_F(Languages, AnUnknownOneStandsForTheSystems)
{
    installTranslations(bestLanguageFor(QLocale::system().uiLanguages()));
    const std::string expected = errorText();
    for (const QString& code : {QString(), u"tlh"_s, u"../de"_s}) {
        installTranslations(u"ja"_s);
        installTranslations(code);
        EXPECT_EQ(errorText(), expected);
        EXPECT_EQ(QLocale(), QLocale::system());
    }
}

TEST_F(Languages, ATextCanBeHadInAllOfThemAtOnce)
{
    installTranslations(u"fr"_s);
    EXPECT_THAT(inEveryLanguage("Modes", "Classic"),
                testing::IsSupersetOf({u"Classic"_s, u"Klassisch"_s, u"Classique"_s}));
    EXPECT_EQ(inEveryLanguage("Modes", "No such text"), QStringList{u"No such text"_s});
}

TEST_F(Languages, NumbersAndDatesFollow)
{
    installTranslations(u"de"_s);
    EXPECT_EQ(QLocale().language(), QLocale::German);
    installTranslations(u"ja"_s);
    EXPECT_EQ(QLocale().language(), QLocale::Japanese);
}

TEST_F(Languages, EachCountsInItsOwnWay)
{
    installTranslations(u"de"_s);
    EXPECT_EQ(counted("Wording", "%n move(s)", 1), "1 Zug");
    EXPECT_EQ(counted("Wording", "%n move(s)", 0), "0 Züge");
    installTranslations(u"fr"_s);
    EXPECT_EQ(counted("Wording", "%n move(s)", 0), "0 coup");
    installTranslations(u"ja"_s);
    EXPECT_EQ(counted("Wording", "%n move(s)", 2), "2手");
}

TEST_F(Languages, AnUntranslatedTextKeepsItsEnglishPlural)
{
    installTranslations(u"de"_s);
    EXPECT_EQ(counted("Cli", "%n error(s)", 2), "2 errors");
}

TEST_F(Languages, QtsOwnTextsFollow)
{
    if (!QTranslator().load(u"qtbase_de"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        GTEST_SKIP() << "Qt's translations are not installed";
    }
    installTranslations(u"de"_s);
    EXPECT_EQ(QCoreApplication::translate("QPlatformTheme", "Cancel").toStdString(), "Abbrechen");
    installTranslations(u"en"_s);
    EXPECT_EQ(QCoreApplication::translate("QPlatformTheme", "Cancel").toStdString(), "Cancel");
}

} // namespace
} // namespace chainfall::test
