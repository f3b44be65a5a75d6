#include "editor/storage/installation.h"
#include "tests/editor/store_fixture.h"

namespace chainfall::test {
namespace {

class AnInstallation : public WithEvents {
protected:
    AnInstallation() { run.store.open(folder.write("pack.json", packText("a"))); }

    editor::Installation copy() const { return {folder.pathOf("data"), run.store, run.document}; }

    ScratchFolder folder;
    EditorRun run{folder};
};

TEST_F(AnInstallation, ReplacesItsOwnEarlierCopyWithoutLoss)
{
    for (const char* title : {"First", "Second", "Third"}) {
        run.retitle(title);
        EXPECT_FALSE(copy().wouldLoseEdits());
        EXPECT_FALSE(copy().install());
        EXPECT_THAT(packFilesIn(folder.pathOf("data/packs")), testing::ElementsAre(copy().path()));
        EXPECT_TRUE(readFile(copy().path()).bytes.contains(title));
    }
    EXPECT_TRUE(run.document.isModified());
}

TEST_F(AnInstallation, NoticesEditsThatWereMadeToTheInstalledCopy)
{
    ASSERT_FALSE(copy().install());
    EditorRun fromGame(folder);
    fromGame.store.open(copy().path());
    fromGame.retitle("Theirs");
    EXPECT_TRUE(editor::Installation(folder.pathOf("data"), fromGame.store, fromGame.document)
                    .isTheOpenFile());
    ASSERT_FALSE(fromGame.store.saveTo(copy().path()));

    EXPECT_TRUE(copy().wouldLoseEdits());
    EXPECT_FALSE(copy().install());
    EXPECT_TRUE(readFile(copy().path() + u".bak"_s).bytes.contains("Theirs"));
    EXPECT_FALSE(copy().wouldLoseEdits());
}

TEST_F(AnInstallation, WithoutARecordTrustsOnlyAnIdenticalCopy)
{
    ASSERT_FALSE(copy().install());
    ASSERT_TRUE(QFile::remove(folder.pathOf("data/installed.ini")));
    EXPECT_FALSE(copy().wouldLoseEdits());
    run.retitle("Mine");
    EXPECT_TRUE(copy().wouldLoseEdits());
}

TEST_F(AnInstallation, ReadsARecordOfVersion1)
{
    QDir().mkpath(folder.pathOf("data/packs"));
    ASSERT_FALSE(writeFile(copy().path(), "as installed"));
    EXPECT_TRUE(copy().wouldLoseEdits());
    folder.write(
        "data/installed.ini",
        readFile(QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/stored-v1/installed.ini")).bytes);
    EXPECT_FALSE(copy().wouldLoseEdits());
}

} // namespace
} // namespace chainfall::test
