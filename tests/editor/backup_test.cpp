#include "editor/storage/backup.h"
#include "tests/editor/store_fixture.h"
#include "tests/support/full_disk.h"

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace chainfall::test {
namespace {

class ABackup : public testing::Test {
protected:
    std::string replaceWith(const QByteArray& bytes) const
    {
        return editor::writeWithBackup(path, bytes, [&] { return writeFile(path, bytes); })
            .value_or(QString())
            .toStdString();
    }

    ScratchFolder folder;
    QString path = folder.write("pack.json", "old");
    QString backup = folder.write("pack.json.bak", "older");
};

TEST_F(ABackup, HoldsThePreviousVersionThatDiffered)
{
    EXPECT_EQ(replaceWith("new"), "");
    EXPECT_EQ(replaceWith("new"), "");
    EXPECT_EQ(readFile(backup).bytes, "old");
    EXPECT_EQ(folder.names().size(), 2);
}

TEST_F(ABackup, StaysAsItWasIfTheSaveFails)
{
    EXPECT_EQ(editor::writeWithBackup(path, "new", [] { return u"no"_s; }), u"no"_s);
    EXPECT_EQ(readFile(backup).bytes, "older");
    EXPECT_EQ(folder.names().size(), 2);
}

TEST_F(ABackup, ThatCannotTakeItsPlaceUndoesTheSave)
{
    const auto writeAndBlock = [this] {
        QFile::remove(backup);
        QDir().mkpath(backup + u"/in the way"_s);
        return writeFile(path, "new");
    };
    EXPECT_TRUE(editor::writeWithBackup(path, "new", writeAndBlock));
    EXPECT_EQ(readFile(path).bytes, "old");
}

TEST_F(ABackup, ThatCannotBeReadFromTheOldFileStopsTheSave)
{
    ASSERT_TRUE(QFile::resize(path, largestFile + 1));
    EXPECT_THAT(replaceWith("new"), testing::HasSubstr("no backup can be made"));
    EXPECT_EQ(QFileInfo(path).size(), largestFile + 1);
    EXPECT_EQ(readFile(backup).bytes, "older");
}

#ifdef Q_OS_UNIX
TEST_F(ABackup, OfAFileThatMayNotBeReadStopsTheSave)
{
    QFile::setPermissions(path, QFile::WriteOwner);
    if (!readFile(path).error) {
        GTEST_SKIP() << "This user may read any file.";
    }
    EXPECT_THAT(replaceWith("new"), testing::HasSubstr("no backup can be made"));
}

TEST_F(ABackup, HasTheFilesModeWhetherOrNotThereWasOneBefore)
{
    for (const mode_t mode : {0600U, 0664U, 0750U}) {
        ASSERT_EQ(chmod(qPrintable(path), mode), 0);
        EXPECT_EQ(replaceWith(QByteArray::number(mode)), "");
        EXPECT_EQ(QFile::permissions(backup), QFile::permissions(path)) << mode;
        if (mode == 0664) {
            QFile::remove(backup);
        }
    }
}

TEST_F(ABackup, AndItsFileBothSurviveAFullDisk)
{
    for (const rlim_t room : {1, 5}) {
        const std::string cause = [&] {
            const FullDisk full(room);
            return replaceWith("a longer text");
        }();
        EXPECT_NE(cause, "");
        EXPECT_EQ(readFile(path).bytes, "old");
        EXPECT_EQ(readFile(backup).bytes, "older");
    }
}

TEST_F(ABackup, NeverGoesToAPipeOrOverTheFileItself)
{
    QFile::remove(backup);
    ASSERT_TRUE(QFile::link(path, backup));
    EXPECT_THAT(replaceWith("new"), testing::HasSubstr("not a plain file"));
    for (const QString& name : {backup, path}) {
        QFile::remove(name);
        ASSERT_EQ(mkfifo(qPrintable(name), 0600), 0);
        EXPECT_THAT(replaceWith("new"), testing::HasSubstr("not a plain file"));
        EXPECT_TRUE(isPipeOrDevice(name));
    }
}
#endif

} // namespace
} // namespace chainfall::test
