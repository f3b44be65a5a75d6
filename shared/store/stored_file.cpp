#include "store/stored_file.h"

#include "formats/files.h"
#include "formats/json/reader.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

namespace chainfall {

std::optional<QString> setFileAside(const QString& path, const QString& ending)
{
    QString aside = path + u'.' + ending;
    for (int number = 2; QFileInfo::exists(aside); ++number) {
        aside = path + u'.' + ending + u'-' + QString::number(number);
    }
    return QFile::rename(path, aside) ? std::optional(QFileInfo(aside).fileName()) : std::nullopt;
}

StoredFile::StoredFile(QString path, QString format)
    : path_(std::move(path))
    , format_(std::move(format))
{
}

void StoredFile::load()
{
    content_ = readFromDisk().value_or(QJsonObject());
    isWhole_ = lastMessage_.isEmpty();
}

void StoredFile::peek()
{
    content_ = QJsonDocument::fromJson(readFile(path_).bytes).object();
}

QFileInfoList StoredFile::setAsideFiles() const
{
    const QFileInfo file(path_);
    return file.dir().entryInfoList({file.fileName() + QLatin1String(".damaged*")}, QDir::Files);
}

void StoredFile::change(const std::function<void(QJsonObject&)>& edit)
{
    edit(content_);
    unsaved_.push_back(edit);
    retry();
}

void StoredFile::retry()
{
    constexpr int lockMilliseconds = 1000;
    if (unsaved_.empty()) {
        return;
    }
    // Another copy of the game may have saved since this one loaded.
    QDir().mkpath(QFileInfo(path_).path());
    QLockFile lock(path_ + QLatin1String(".lock"));
    if (!lock.tryLock(lockMilliseconds) && lock.error() == QLockFile::LockFailedError) {
        return report(
            tr("%1 could not be saved: another copy of the game is using it.").arg(path_));
    }
    std::optional<QJsonObject> merged = readFromDisk();
    if (!merged) {
        return;
    }
    if (merged->isEmpty()) {
        merged = content_; // The file has gone, but what it held has not.
    } else {
        for (const auto& unsavedEdit : unsaved_) {
            unsavedEdit(*merged);
        }
    }
    merged->insert(u"format", format_);
    merged->insert(u"version", version);
    if (const auto cause = writeFile(path_, QJsonDocument(*merged).toJson())) {
        return report(tr("%1 could not be saved: %2.").arg(path_, *cause));
    }
    content_ = *merged;
    unsaved_.clear();
}

/// Nothing if the file must not be written, and empty if there is none or it was set aside.
std::optional<QJsonObject> StoredFile::readFromDisk()
{
    if (!QFileInfo::exists(path_)) {
        return QJsonObject();
    }
    const FileContent file = readFile(path_);
    if (file.error) {
        report(tr("%1: %2. Nothing will be saved to it.").arg(path_, *file.error));
        return std::nullopt;
    }
    QJsonParseError syntax;
    const QJsonObject object = QJsonDocument::fromJson(file.bytes, &syntax).object();
    if (syntax.error != QJsonParseError::NoError) {
        const QString place = json::placeAt(file.bytes.toStdString(), syntax.offset);
        return setAside(Diagnostic::error(place, syntax.errorString()));
    }
    const int found = object.value(u"version").toInt();
    if (object.value(u"format") != format_ || found < 1) {
        return setAside(Diagnostic::error({}, tr("Its format or its version is wrong.")));
    }
    if (found > version) {
        report(tr("%1 is from a newer Chainfall. It is left as it is, and nothing will be saved to "
                  "it.")
                   .arg(path_));
        return std::nullopt;
    }
    return object;
}

std::optional<QJsonObject> StoredFile::setAside(const Diagnostic& damage)
{
    const std::optional<QString> aside = setFileAside(path_);
    if (!aside) {
        report(tr("%1 is damaged, and could not be set aside. Nothing will be saved to it.")
                   .arg(path_));
        return std::nullopt;
    }
    report(tr("%1 was damaged. It has been kept as %2.").arg(path_, *aside) + u'\n'
           + damage.text());
    return QJsonObject();
}

void StoredFile::report(const QString& message)
{
    if (std::exchange(lastMessage_, message) != message) {
        emit troubled(message);
    }
}

} // namespace chainfall
