#include "editor/storage/installation.h"

#include "editor/storage/file_names.h"
#include "formats/files.h"

#include <QCryptographicHash>
#include <QSettings>

namespace chainfall::editor {
namespace {

QString installedNameFor(const std::string& identity)
{
    const QByteArray mark =
        QCryptographicHash::hash(QByteArray::fromStdString(identity), QCryptographicHash::Sha1)
            .toHex()
            .left(6);
    return fileStemFor(identity) + u'-' + QLatin1String(mark) + QLatin1String(".json");
}

} // namespace

Installation::Installation(const QString& dataFolder, const PackStore& store,
                           const Document& document)
    : store_(store)
    , document_(document)
    , path_(packsFolderIn(dataFolder) + u'/'
            + installedNameFor(document.info().id.empty() ? store.displayName().toStdString()
                                                          : document.info().id))
    , recordPath_(dataFolder + QLatin1String("/installed.ini"))
{
}

bool Installation::isTheOpenFile() const
{
    return !store_.path().isEmpty() && QFileInfo(store_.path()).dir() == QFileInfo(path_).dir();
}

bool Installation::wouldLoseEdits() const
{
    if (isTheOpenFile() || !QFileInfo(path_).isFile()) {
        return false;
    }
    const QByteArray installed = readFile(path_).bytes;
    const QSettings record(recordPath_, QSettings::IniFormat);
    return digestOf(installed) != record.value(recordKey()).toString()
           && installed != writePack(document_.pack());
}

std::optional<QString> Installation::install() const
{
    constexpr int version = 1;
    QDir().mkpath(QFileInfo(path_).path());
    if (auto cause = store_.saveCopyTo(path_)) {
        return cause;
    }
    QSettings record(recordPath_, QSettings::IniFormat);
    if (record.value("version").toInt() <= version) {
        record.setValue("version", version);
        record.setValue(recordKey(), digestOf(readFile(path_).bytes));
    }
    return std::nullopt;
}

QString Installation::recordKey() const
{
    return QLatin1String("sha256/") + QFileInfo(path_).fileName();
}

} // namespace chainfall::editor
