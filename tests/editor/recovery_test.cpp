#include "editor/storage/file_names.h"
#include "tests/editor/store_fixture.h"
#include "tests/support/no_threads.h"

#include <QSettings>

namespace chainfall::test {
namespace {

using editor::Draft;

class ADraft : public WithEvents {
protected:
    std::vector<Draft> offered() const { return Draft::abandonedIn(folder.pathOf("recovery")); }
    /// The one file of the recovery folder with this suffix.
    QString draftFile(const char* suffix) const
    {
        return packFilesIn(folder.pathOf("recovery")).value(0).section(u'.', 0, -2) + u'.'
               + QLatin1String(suffix);
    }
    void editAndDie() const
    {
        EditorRun run(folder);
        run.store.open(path);
        run.retitle("Mine");
        run.store.writeDraft();
    }
    void recoverIn(EditorRun& run) const
    {
        Draft draft = std::move(offered().at(0));
        const Pack pack = loadPack(draft.packPath()).pack.value();
        run.store.recover(std::move(draft), pack);
    }

    ScratchFolder folder;
    QString path = folder.write("pack.json", packText("a"));
};

TEST_F(ADraft, OfAFileThatHasNotChangedSavesWithoutAQuestion)
{
    editAndDie();
    EditorRun run(folder);
    recoverIn(run);
    EXPECT_EQ(run.document.level().title, "Mine");
    EXPECT_EQ(run.store.conflict(), QString());
    EXPECT_EQ(run.notice, "");
}

TEST_F(ADraft, OfAFileThatHasChangedIsInConflictAlsoAfterAnotherKill)
{
    editAndDie();
    folder.write("pack.json", packText("x"));
    for (const char* title : {"Second", "Third"}) {
        EditorRun run(folder);
        recoverIn(run);
        EXPECT_NE(run.store.conflict(), QString());
        EXPECT_NE(run.notice, "");
        run.retitle(title);
        run.store.writeDraft();
    }
}

TEST_F(ADraft, RemembersAConflictThatWasOpenAndOneThatWasSettled)
{
    for (const bool keepsMine : {false, true}) {
        {
            EditorRun run(folder);
            run.store.open(path);
            run.retitle("Mine");
            folder.write("pack.json", packText(keepsMine ? "x" : "y"));
            keepsMine ? run.store.acceptOutsideChange() : run.store.followDisk();
            run.store.writeDraft();
        }
        EditorRun run(folder);
        recoverIn(run);
        EXPECT_EQ(run.store.conflict().isEmpty(), keepsMine);
        run.store.discardDraft();
    }
}

TEST_F(ADraft, OfAFileThatIsGoneReplacesNothing)
{
    editAndDie();
    QFile::remove(path);
    EditorRun run(folder);
    recoverIn(run);
    EXPECT_EQ(run.store.conflict(), QString());
    EXPECT_FALSE(run.store.saveTo(run.store.path()));
    EXPECT_TRUE(packFilesIn(folder.pathOf("recovery")).isEmpty());
}

TEST_F(ADraft, OfEachVersionOpens)
{
    editAndDie();
    for (const auto& [version, digest] :
         {std::pair(1, QString()), {2, editor::digestOf("first")}}) {
        const QString sample =
            QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/stored-v%1/draft.ini");
        ASSERT_FALSE(writeFile(draftFile("ini"), readFile(sample.arg(version)).bytes));
        EXPECT_EQ(offered().at(0).originalPath(), u"/packs/first.json"_s);
        EXPECT_EQ(offered().at(0).originalDigest(), digest);
    }
}

TEST_F(ADraft, ThatDoesNotKnowItsOriginalsContentAsksBeforeSaving)
{
    editAndDie();
    QSettings(draftFile("ini"), QSettings::IniFormat).remove("originalSha256");
    EditorRun run(folder);
    recoverIn(run);
    EXPECT_EQ(run.store.conflict(), u"pack.json may be newer than the work that was recovered."_s);
}

TEST_F(ADraft, IsOfferedWhateverItsDeadOwnersLockHolds)
{
    editAndDie();
    const QByteArray runningProcess = QByteArray::number(QCoreApplication::applicationPid());
    for (const QByteArray& lock : {QByteArray(), "junk"_ba, QByteArray(40, '\0'),
                                   "77\nchainfall-editor\nelsewhere\nabc\ndef\n"_ba,
                                   QByteArray(runningProcess + "\n\n\n")}) {
        ASSERT_FALSE(writeFile(draftFile("lock"), lock));
        EXPECT_EQ(offered().size(), 1) << lock.toStdString();
    }
}

TEST_F(ADraft, IsNotOfferedWhileItsEditorRuns)
{
    EditorRun run(folder);
    run.retitle("Mine");
    run.store.writeDraft();
    EXPECT_TRUE(offered().empty());
    QFile::resize(draftFile("lock"), 0);
    EXPECT_TRUE(offered().empty());
}

#ifdef __GLIBC__
TEST_F(ADraft, IsWrittenEvenIfNoThreadCanBeStarted)
{
    EditorRun run(folder);
    const NoThreads none;
    run.retitle("Mine");
    run.clock.advance(ticksPerSecond);
    EXPECT_TRUE(eventsBring([this] { return readFile(draftFile("json")).bytes.contains("Mine"); }));
}
#endif

} // namespace
} // namespace chainfall::test
