#include "tests/editor/store_fixture.h"

namespace chainfall::test {
namespace {

class APackStore : public WithEvents {
protected:
    APackStore() { run.store.open(path); }

    void changeOutside(const QByteArray& bytes)
    {
        folder.write("pack.json", bytes);
        run.store.followDisk();
    }

    ScratchFolder folder;
    QString path = folder.write("pack.json", packText("abc"));
    EditorRun run{folder};
};

TEST_F(APackStore, SavesWithABackupAndThenBelongsToThatFile)
{
    run.retitle("Mine");
    EXPECT_EQ(run.store.conflict(), QString());
    EXPECT_FALSE(run.store.saveTo(path));
    EXPECT_FALSE(run.document.isModified());
    EXPECT_EQ(readFile(path + u".bak"_s).bytes, packText("abc"));
    EXPECT_FALSE(run.store.saveTo(folder.pathOf("other.json")));
    EXPECT_EQ(run.store.displayName(), u"other.json"_s);
}

TEST_F(APackStore, ChangesNothingWhenAFileCannotBeOpenedOrSaved)
{
    run.retitle("Mine");
    EXPECT_FALSE(run.store.open(folder.write("bad.json", "{")).pack);
    EXPECT_TRUE(run.store.saveTo(folder.pathOf("no/folder.json")));
    EXPECT_EQ(run.store.path(), path);
    EXPECT_TRUE(run.document.isModified());
}

TEST_F(APackStore, KeepsTheOlderBackupWhenItRefusesToSaveOverANewerPack)
{
    folder.write("pack.json.bak", "older");
    folder.write("pack.json", R"({"format": "chainfall-pack", "version": 999})");
    EXPECT_TRUE(run.store.saveTo(path));
    EXPECT_EQ(readFile(path + u".bak"_s).bytes, "older");
}

TEST_F(APackStore, NeverWritesToAnImportedFileNorExportsOverItsOwn)
{
    EXPECT_TRUE(run.store.exportTo(path, "other"));
    const QString theirs = folder.write("set.json", R"({"Set": [["111", 1]]})");
    ASSERT_TRUE(run.store.open(theirs).isImported());
    EXPECT_EQ(run.store.path(), QString());
    EXPECT_TRUE(run.store.saveTo(theirs));
    EXPECT_TRUE(run.store.exportTo(theirs, "other"));
    EXPECT_EQ(run.store.suggestedPath(folder.pathOf(""), u".json"_s),
              folder.pathOf("set-copy.json"));
}

TEST_F(APackStore, SuggestsNoNameThatWindowsKeepsForADevice)
{
    const auto suggestionFor = [this](const char* title) {
        run.document.reset({{.title = title}, {{}}});
        return QFileInfo(run.store.suggestedPath(folder.pathOf(""), u".json"_s)).fileName();
    };
    EXPECT_EQ(suggestionFor("Con"), u"con-pack.json"_s);
    EXPECT_EQ(suggestionFor("COM1!"), u"com1-pack.json"_s);
    EXPECT_EQ(suggestionFor("Con brio"), u"con-brio.json"_s);
}

TEST_F(APackStore, ReloadsToTheSameLevelAndKeepsTheEntriesThatDidNotChange)
{
    run.document.setCurrent(1);
    const editor::Entry shown = run.document.entry();
    changeOutside(packText("xyab"));
    EXPECT_EQ(run.document.current(), 3);
    EXPECT_EQ(run.document.entry(), shown);
    EXPECT_FALSE(run.document.isModified());
    run.document.history().undo();
    EXPECT_EQ(writePack(run.document.pack()), packText("abc"));
}

TEST_F(APackStore, TellsOfAConflictUntilTheAuthorDecides)
{
    run.retitle("Mine");
    changeOutside(packText("x"));
    EXPECT_EQ(run.notice, "pack.json has been changed by another program.");
    EXPECT_EQ(run.store.conflict().toStdString(), run.notice);
    run.store.acceptOutsideChange();
    run.store.followDisk();
    EXPECT_EQ(run.notice, "");
    EXPECT_EQ(run.store.conflict(), QString());
    EXPECT_TRUE(run.document.isModified());
}

TEST_F(APackStore, SeesNoConflictInAFileThatIsWrittenSlowly)
{
    for (const char* ids : {"abc", "xy"}) {
        for (const int written : {0, 20, 40}) {
            changeOutside(packText(ids).left(written));
            EXPECT_TRUE(run.document.isModified()) << "it is the only whole copy";
        }
        changeOutside(packText(ids));
        EXPECT_EQ(run.notice, "");
        EXPECT_FALSE(run.document.isModified());
        EXPECT_EQ(writePack(run.document.pack()), packText(ids));
    }
}

TEST_F(APackStore, KeepsEditsThatWereMadeWhileTheFileWasEmpty)
{
    changeOutside({});
    run.retitle("Mine");
    changeOutside(packText("abc"));
    EXPECT_EQ(run.notice, "");
    EXPECT_TRUE(run.document.isModified());
    changeOutside(packText("xy"));
    EXPECT_NE(run.notice, "");
    EXPECT_EQ(run.document.level().title, "Mine");
}

TEST_F(APackStore, HearsOfAFileThatIsRewrittenReplacedOrRemovedAndMadeAgain)
{
    QObject::connect(&run.store, &editor::PackStore::diskTouched, &run.store,
                     &editor::PackStore::followDisk);
    const auto shows = [this](const char* id) {
        return eventsBring([&] { return run.document.level().id == id; });
    };
    folder.write("pack.json", packText("x"));
    EXPECT_TRUE(shows("x"));
    EXPECT_FALSE(writeFile(path, packText("y")));
    EXPECT_TRUE(shows("y"));
    QFile::remove(path);
    EXPECT_TRUE(eventsBring([this] { return !run.notice.empty(); }));
    folder.write("pack.json", packText("z"));
    EXPECT_TRUE(shows("z"));
    EXPECT_EQ(run.notice, "");
}

} // namespace
} // namespace chainfall::test
