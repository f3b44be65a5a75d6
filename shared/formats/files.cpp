#include "formats/files.h"

#include "formats/diagnostic.h"
#include "formats/json/decoding.h"
#include "formats/recognition.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>

namespace chainfall {
namespace {

QString tooLarge()
{
    return Formats::tr("the file is larger than the limit of %1 MiB")
        .arg(largestFile / 1024 / 1024);
}

bool isListedAsPack(const QFileInfo& file)
{
    const QString name = file.fileName().toLower();
    if (name.startsWith(u'.') || name.endsWith(u".bak") || name.endsWith(u'~')) {
        return false;
    }
    if (name.endsWith(u".json")) {
        return true;
    }
    Diagnostics ignored;
    const auto text = json::decodeText(readFile(file.filePath()).bytes, ignored);
    return text && recognize(*text).format != PackFormat::Chainfall;
}

/// Neither closing nor QSaveFile::commit() notices a buffered write that fails, so this flushes.
bool writeAll(QFileDevice& file, const QByteArray& bytes)
{
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush();
}

} // namespace

bool isPipeOrDevice(const QString& path)
{
    const QFileInfo info(path);
    return info.exists() && !info.isFile() && !info.isDir();
}

bool isReservedFileName(const QString& name)
{
    const QString stem = name.section(u'.', 0, 0).trimmed().toLower();
    if (stem.size() == 4 && (stem.startsWith(u"com") || stem.startsWith(u"lpt"))) {
        return QStringView(u"0123456789¹²³").contains(stem.back());
    }
    return stem == u"con" || stem == u"prn" || stem == u"aux" || stem == u"nul";
}

FileContent readFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists()) {
        return {.error = Formats::tr("there is no such file")};
    }
    if (info.isDir()) {
        return {.error = Formats::tr("this is a folder, not a file")};
    }
    if (info.size() > largestFile) {
        return {.error = tooLarge()};
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {.error = Formats::tr("it cannot be read (%1)").arg(file.errorString())};
    }
    // A pipe has no size to ask for, so the limit is also held while reading.
    constexpr qint64 chunkSize = qint64{1024} * 1024;
    QByteArray bytes;
    bytes.reserve(info.size());
    for (QByteArray chunk; !(chunk = file.read(chunkSize)).isEmpty();) {
        if (bytes.append(chunk).size() > largestFile) {
            return {.error = tooLarge()};
        }
    }
    if (file.error() != QFile::NoError) {
        return {.error = Formats::tr("it cannot be read (%1)").arg(file.errorString())};
    }
    return {.bytes = bytes};
}

std::optional<QString> writeFile(const QString& path, const QByteArray& bytes)
{
    if (bytes.size() > largestFile) {
        return tooLarge();
    }
#ifdef Q_OS_WIN
    if (isReservedFileName(QFileInfo(path).fileName())) {
        return Formats::tr("Windows keeps this name for a device");
    }
#endif
    if (isPipeOrDevice(path)) {
        QFile stream(path);
        return writeAll(stream, bytes) ? std::nullopt : std::optional(stream.errorString());
    }
    QSaveFile file(path);
    return writeAll(file, bytes) && file.commit() ? std::nullopt
                                                  : std::optional(file.errorString());
}

QString userDataFolder()
{
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                          + QLatin1String("/chainfall");
    const QString named = qEnvironmentVariable("CHAINFALL_DATA_DIR");
    return named.isEmpty() ? usual : named;
}

QString bundledPacksFolder()
{
    return QStringLiteral(":/packs");
}

QStringList packFilesIn(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        if (isListedAsPack(file)) {
            paths << file.absoluteFilePath();
        }
    }
    return paths;
}

QString packsFolderIn(const QString& dataFolder)
{
    return dataFolder + QLatin1String("/packs");
}

} // namespace chainfall
