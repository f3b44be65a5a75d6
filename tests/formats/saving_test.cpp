#include "tests/formats/packs.h"
#include "tests/support/full_disk.h"
#include "tests/support/scratch_folder.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace chainfall::test {
namespace {

std::string causeOfRefusal(const QString& path)
{
    return loadPack(path).diagnostics.at(0).cause.toStdString();
}

TEST(Loading, SaysWhyThereIsNothingToRead)
{
    const ScratchFolder folder;
    EXPECT_EQ(causeOfRefusal(folder.pathOf("missing.json")), "there is no such file");
    EXPECT_EQ(causeOfRefusal(folder.pathOf(".")), "this is a folder, not a file");
}

TEST(AFolderOfPacks, ListsJsonFilesAndOtherGamesFilesButNoBackupsOrNotes)
{
    const ScratchFolder folder;
    for (const char* name : {"a.txt", "b", "a.txt.bak", "a.txt~", ".hidden", ".hidden.json"}) {
        folder.write(name, R"({"Set": [["111", 1]]})");
    }
    folder.write("C.JSON", "{");
    folder.write("readme.txt", "3 packs from a friend");
    EXPECT_THAT(packFilesIn(folder.pathOf("")),
                ElementsAre(folder.pathOf("a.txt"), folder.pathOf("b"), folder.pathOf("C.JSON")));
}

TEST(Saving, ReplacesTheFileAndLeavesNothingElseBehind)
{
    const ScratchFolder folder;
    const QString path = folder.write("päck 1.json", "not even JSON");
    EXPECT_FALSE(savePack(packFrom(samplePack()), path));
    EXPECT_EQ(readFile(path).bytes.toStdString(), samplePack().toStdString());
    EXPECT_EQ(folder.names().size(), 1);
}

TEST(Saving, WorksInALongPathOfAnyScript)
{
    const ScratchFolder folder;
    const QString deep = QStringLiteral("Пазлы と 🍬 of a rather long name/").repeated(12);
    ASSERT_TRUE(QDir().mkpath(folder.pathOf(deep)));
    const QString path = folder.write(deep + QStringLiteral("連鎖.json"), "older");
    ASSERT_GT(path.size(), 260);
    EXPECT_FALSE(savePack(packFrom(samplePack()), path));
    EXPECT_EQ(readFile(path).bytes.toStdString(), samplePack().toStdString());
    EXPECT_THAT(packFilesIn(folder.pathOf(deep)), ElementsAre(path));
}

TEST(Saving, KnowsTheNamesThatWindowsKeepsForDevices)
{
    for (const char* name :
         {"con", "CON.json", "nul.a.b", "aux .png", "prn.", "Com1.json", "lpt²"}) {
        EXPECT_TRUE(isReservedFileName(QString::fromUtf8(name))) << name;
    }
    for (const char* name : {"", "icon.json", "con-1.json", "com.json", "com10.json", "a.con"}) {
        EXPECT_FALSE(isReservedFileName(QString::fromUtf8(name))) << name;
    }
}

TEST(Saving, RefusesSuchANameOnlyOnWindows)
{
    const ScratchFolder folder;
    const std::optional<QString> cause = writeFile(folder.pathOf("con.json"), "{}");
#ifdef Q_OS_WIN
    EXPECT_EQ(cause, QStringLiteral("Windows keeps this name for a device"));
#else
    EXPECT_FALSE(cause);
#endif
}

TEST(Saving, SaysWhyItCannot)
{
    const ScratchFolder folder;
    for (const char* name : {"no/such/folder.json", "."}) {
        EXPECT_FALSE(savePack({}, folder.pathOf(name)).value_or(QString()).isEmpty()) << name;
    }
    EXPECT_TRUE(folder.names().isEmpty());
}

TEST(Saving, NeverOverwritesANewerVersion)
{
    const ScratchFolder folder;
    const QByteArray newer = R"({"format": "chainfall-pack", "version": 99, "worlds": []})";
    const QString path = folder.write("newer.json", newer);
    EXPECT_TRUE(loadPack(path).isNewer);
    EXPECT_THAT(savePack({}, path).value_or(QString()).toStdString(), HasSubstr("newer"));
    EXPECT_EQ(readFile(path).bytes.toStdString(), newer.toStdString());
}

TEST(Saving, RefusesAFileTooLargeToReadBack)
{
    const ScratchFolder folder;
    EXPECT_TRUE(writeFile(folder.pathOf("huge.json"), QByteArray(largestFile + 1, ' ')));
    EXPECT_TRUE(folder.names().isEmpty());
}

TEST(Saving, RefusesATextTooLongToReadBack)
{
    const ScratchFolder folder;
    const Pack pack{.info = {.description = std::string(4001, 'x')}, .entries = {}};
    EXPECT_THAT(savePack(pack, folder.pathOf("p.json")).value_or(QString()).toStdString(),
                HasSubstr("limit of 4000 characters"));
}

TEST(TheDataFolder, IsTheUsualOneIfItsVariableIsEmpty)
{
    const char* const variable = "CHAINFALL_DATA_DIR";
    const QByteArray before = qgetenv(variable);
    qunsetenv(variable);
    const QString usual = userDataFolder();
    EXPECT_TRUE(usual.endsWith(u"/chainfall"));
    qputenv(variable, "");
    EXPECT_EQ(userDataFolder(), usual);
    qputenv(variable, "elsewhere");
    EXPECT_EQ(userDataFolder().toStdString(), "elsewhere");
    qputenv(variable, before);
}

#ifdef Q_OS_UNIX

TEST(Saving, WritesIntoAPipeAndLeavesItInPlace)
{
    const ScratchFolder folder;
    const QString pipe = folder.pathOf("pipe");
    ASSERT_EQ(mkfifo(qPrintable(pipe), 0600), 0);
    ASSERT_TRUE(QFile::link(pipe, folder.pathOf("link")));
    const int reader = open(qPrintable(pipe), O_RDONLY | O_NONBLOCK);
    for (const char* name : {"pipe", "link"}) {
        EXPECT_FALSE(savePack(packFrom(samplePack()), folder.pathOf(name)));
        QByteArray received(samplePack().size() + 1, ' ');
        received.resize(read(reader, received.data(), received.size()));
        EXPECT_EQ(received, samplePack());
        EXPECT_TRUE(isPipeOrDevice(pipe));
    }
    close(reader);
}

TEST(Saving, ThatFailsHalfwayKeepsTheOldFile)
{
    const ScratchFolder folder;
    const QString path = folder.write("pack.json", "old");
    // A small write fails only when its buffer is flushed, and a large one at once.
    for (const int size : {1000, 1'000'000}) {
        const auto failure = [&] {
            const FullDisk fullDisk(100);
            return writeFile(path, QByteArray(size, 'x'));
        }();
        EXPECT_TRUE(failure) << size;
        EXPECT_EQ(readFile(path).bytes.toStdString(), "old");
        EXPECT_EQ(folder.names().size(), 1);
    }
}

/// Dies at once, with no chance to tidy up, when a write reaches the given size.
void saveAndGetKilledAt(rlim_t size, const Pack& pack, const QString& path)
{
    std::signal(SIGXFSZ, [](int /*signal*/) { std::raise(SIGKILL); });
    const rlimit limit{size, size};
    setrlimit(RLIMIT_FSIZE, &limit);
    static_cast<void>(savePack(pack, path));
    std::raise(SIGKILL);
}

TEST(SavingDeathTest, AKillAtAnyPointLeavesTheOldFileOrTheNewOneWhole)
{
    const Pack pack = packFrom(packWith(QByteArray(R"({"board": ["RGB..."]},)").repeated(1000)));
    const QByteArray whole = writePack(pack);
    for (const qsizetype size :
         {qsizetype{0}, qsizetype{1}, whole.size() / 2, whole.size() - 1, whole.size()}) {
        const ScratchFolder folder;
        const QString path = folder.write("pack.json", samplePack());
        EXPECT_EXIT(saveAndGetKilledAt(size, pack, path), testing::KilledBySignal(SIGKILL), "");
        EXPECT_EQ(readFile(path).bytes, size < whole.size() ? samplePack() : whole) << size;
        EXPECT_EQ(packFilesIn(folder.pathOf(".")).size(), 1) << "what is left over is not listed";
    }
}

TEST(Saving, GoesThroughASymbolicLink)
{
    const ScratchFolder folder;
    const QString target = folder.write("pack.json", "old");
    ASSERT_TRUE(QFile::link(target, folder.pathOf("link.json")));
    EXPECT_FALSE(writeFile(folder.pathOf("link.json"), "new"));
    EXPECT_EQ(readFile(target).bytes.toStdString(), "new");
}
#endif

} // namespace
} // namespace chainfall::test
