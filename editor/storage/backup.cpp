#include "editor/storage/backup.h"

#include "formats/files.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

namespace chainfall::editor {
namespace {

struct Backups {
    Q_DECLARE_TR_FUNCTIONS(Backups)
};

QString failedBackup(const QString& cause)
{
    return Backups::tr("its backup cannot be written (%1)").arg(cause);
}

/// Without what the present user may do, which Qt would add to the owner's rights.
QFile::Permissions modeOf(const QString& path)
{
    return QFile::permissions(path) & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser);
}

/// The backup is written first, but takes the older one's place only when the file has been saved.
std::optional<QString> replaceAndKeep(const QString& path, const QByteArray& before,
                                      const WriteFile& write)
{
    QSaveFile backup(backupPathOf(path));
    if (isPipeOrDevice(backup.fileName()) || QFileInfo(backup.fileName()) == QFileInfo(path)) {
        return failedBackup(Backups::tr("this is not a plain file"));
    }
    if (!backup.open(QIODevice::WriteOnly)) {
        return failedBackup(backup.errorString());
    }
    backup.setPermissions(modeOf(path)); // Some file systems have none to set.
    if (backup.write(before) != before.size() || !backup.flush()) {
        return failedBackup(backup.errorString());
    }
    if (auto cause = write()) {
        return cause;
    }
    if (!backup.commit()) {
        static_cast<void>(writeFile(path, before));
        return failedBackup(backup.errorString());
    }
    return std::nullopt;
}

} // namespace

QString backupPathOf(const QString& path)
{
    return path + QLatin1String(".bak");
}

std::optional<QString> writeWithBackup(const QString& path, const QByteArray& bytes,
                                       const WriteFile& write)
{
    if (isPipeOrDevice(path)) {
        return Backups::tr("this is not a plain file");
    }
    if (!QFileInfo(path).isFile()) {
        return write();
    }
    const FileContent before = readFile(path);
    if (before.error) {
        return Backups::tr("no backup can be made of the file that is there: %1")
            .arg(*before.error);
    }
    return before.bytes == bytes ? write() : replaceAndKeep(path, before.bytes, write);
}

} // namespace chainfall::editor
