#include "tests/support/scratch_folder.h"
#include "tests/translations/catalog_faults.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Catalogs, AreComplete)
{
    for (const std::string& fault : catalogFaultsIn(QString::fromUtf8(CHAINFALL_SOURCE_DIR))) {
        ADD_FAILURE() << fault << " (see docs/translating.md)";
    }
}

/// A small source tree whose catalogs are complete until a test spoils them.
class CatalogCheck : public testing::Test {
protected:
    std::vector<std::string> faults() const
    {
        const ScratchFolder tree;
        const auto write = [&tree](const char* name, const QByteArray& content) {
            QDir().mkpath(QFileInfo(tree.pathOf(QLatin1String(name))).path());
            tree.write(QLatin1String(name), content);
        };
        write("game/menu.cpp", code);
        write("editor/cli/command.cpp", commandCode);
        write("resources/packs/pack.json", pack);
        write("translations/chainfall_en.ts", catalog("en", english));
        write("translations/chainfall_de.ts", catalog("de", german));
        return catalogFaultsIn(tree.pathOf(QStringLiteral(".")));
    }

    static QByteArray catalog(const QByteArray& language, const QByteArray& messages)
    {
        return R"(<TS version="2.1" language=")" + language + R"("><context><name>Menu</name>)"
               + messages + "</context></TS>";
    }

    QByteArray code = R"(
        auto open = QCoreApplication::translate("Menu", "Open %1");
        auto moves = QCoreApplication::translate("Menu", "%n moves", nullptr, count);)";
    QByteArray commandCode;
    QByteArray pack = R"({"levels": [{"id": "a-name"}]})";
    QByteArray english = R"(
        <message numerus="yes"><source>%n moves</source><translation>
            <numerusform>%n move</numerusform><numerusform>%n moves</numerusform>
        </translation></message>)";
    QByteArray german = R"(
        <message><source>Open %1</source><translation>%1 laden</translation></message>
        <message numerus="yes"><source>%n moves</source><translation>
            <numerusform>%n Zug</numerusform><numerusform>%n Schritte</numerusform>
        </translation></message>)";
};

TEST_F(CatalogCheck, PassesCompleteCatalogs)
{
    EXPECT_THAT(faults(), IsEmpty());
}

TEST_F(CatalogCheck, FindsATextThatIsNewInTheCode)
{
    code += R"(auto quit = QCoreApplication::translate("Menu", "Quit");)";
    EXPECT_THAT(faults(),
                ElementsAre(R"(chainfall_de.ts: Menu: "Quit": is missing or unfinished)"));
}

TEST_F(CatalogCheck, FindsTextsThatAreNewInAPack)
{
    pack = R"({"title": "T", "description": "D",
               "levels": [{"section": "S", "title": "L", "clue": "C"},
                          {"hint": "Say \"a; b\" \\ [ \u00d72\nand go"}]})";
    EXPECT_THAT(faults(),
                testing::UnorderedElementsAre(
                    HasSubstr(R"(Packs: "T")"), HasSubstr(R"(Packs: "D")"),
                    HasSubstr(R"(Packs: "S")"), HasSubstr(R"(Packs: "L")"),
                    HasSubstr(R"(Packs: "C")"), HasSubstr("Say \"a; b\" \\ [ ×2\nand go")));
}

TEST_F(CatalogCheck, FindsAnUnfinishedText)
{
    german.replace("<translation>%1", R"(<translation type="unfinished">%1)");
    EXPECT_THAT(faults(), ElementsAre(HasSubstr(R"("Open %1": is missing or unfinished)")));
}

TEST_F(CatalogCheck, FindsAnEmptyText)
{
    german.replace("%1 laden", "");
    EXPECT_THAT(faults(), ElementsAre(HasSubstr(R"("Open %1": is missing or unfinished)")));
}

TEST_F(CatalogCheck, FindsAMissingPluralForm)
{
    german.replace("<numerusform>%n Schritte</numerusform>", "");
    EXPECT_THAT(faults(), ElementsAre(HasSubstr(R"("%n moves": lacks a plural form)")));
}

TEST_F(CatalogCheck, FindsAMissingEnglishPlural)
{
    english.clear();
    EXPECT_THAT(faults(), ElementsAre(HasSubstr(R"(chainfall_en.ts: Menu: "%n moves")")));
}

TEST_F(CatalogCheck, FindsPlaceholdersThatDiffer)
{
    german.replace("%1 laden", "%2 laden").replace("%n Zug", "ein Zug");
    EXPECT_THAT(faults(), ElementsAre(HasSubstr(R"(other placeholders in "%2 laden")"),
                                      HasSubstr(R"(other placeholders in "ein Zug")")));
}

TEST_F(CatalogCheck, RefusesCodeWhoseContextIsUnclear)
{
    code += R"(void Unknown::show() { say(tr("Quit")); })";
    EXPECT_THAT([this] { faults(); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("menu.cpp")));
}

TEST_F(CatalogCheck, AsksOnlyForEnglishPluralsOfTheCommandLine)
{
    commandCode = R"(
        auto usage = QCoreApplication::translate("Cli", "usage");
        auto errors = QCoreApplication::translate("Cli", "%n errors", nullptr, count);)";
    EXPECT_THAT(faults(), ElementsAre(HasSubstr(R"(chainfall_en.ts: Cli: "%n errors")")));
}

} // namespace
} // namespace chainfall::test
