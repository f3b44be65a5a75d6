#include "game/data/replay_store.h"

#include "formats/files.h"
#include "formats/replay/replay_file.h"
#include "game/data/replay_kind.h"
#include "game/data/time_source.h"

#include <QUrl>

namespace chainfall::game {
namespace {

constexpr QLatin1String savedPrefix("saved-");

QString fileOfStamp(const QDateTime& stamp)
{
    return QStringLiteral("game-%1.json").arg(stamp.toString(u"yyyyMMdd-HHmmss-zzz"));
}

/// Only what a game was recorded as is ever removed, not whatever else the player puts there.
QStringList recordedPattern()
{
    const auto digits = [](int count) { return QStringLiteral("[0-9]").repeated(count); };
    return {QStringLiteral("game-%1-%2-%3.json").arg(digits(8), digits(6), digits(3))};
}

/// Whatever could mean something to a file system is percent-encoded.
QString fileOfName(const QString& name)
{
    QString file = savedPrefix;
    for (const QChar letter : name) {
        const bool isAscii = letter.unicode() < 128;
        file += isAscii
                    ? QString::fromLatin1(QString(letter).toLatin1().toPercentEncoding(" ", "."))
                    : QString(letter);
    }
    return file + QLatin1String(".json");
}

QString nameOfFile(const QFileInfo& file)
{
    const QString stem = file.completeBaseName();
    return stem.startsWith(savedPrefix)
               ? QUrl::fromPercentEncoding(stem.sliced(savedPrefix.size()).toUtf8())
               : stem;
}

} // namespace

ReplayStore::ReplayStore(const QString& dataFolder, const HighScores& scores)
    : folder_(dataFolder + QLatin1String("/replays"))
    , scores_(scores)
{
}

QString ReplayStore::record(Replay replay, const QString& title)
{
    const QDateTime now = timeSource().utc();
    replay.title = title.toStdString();
    replay.date = now.toString(Qt::ISODate).toStdString();
    lastStamp_ = lastStamp_.isValid() ? std::max(now, lastStamp_.addMSecs(1)) : now;
    while (folder_.exists(fileOfStamp(lastStamp_))) {
        lastStamp_ = lastStamp_.addMSecs(1);
    }
    QString file = fileOfStamp(lastStamp_);
    const std::optional<QString> failure = write(replay, file);
    if (failure && !std::exchange(hasComplained_, true)) {
        emit troubled(*failure);
    }
    if (failure) {
        unwritten_.emplace_back(file, std::move(replay));
    }
    if (std::ssize(unwritten_) > bounds_.recentGames) {
        unwritten_.pop_front();
    }
    prune();
    return file;
}

void ReplayStore::retry()
{
    std::erase_if(unwritten_, [this](const auto& left) { return !write(left.second, left.first); });
}

std::optional<QString> ReplayStore::saveAs(const Replay& replay, const QString& name)
{
    const QString wanted = name.simplified().left(longestName);
    QString unused = wanted;
    for (int number = 2; folder_.exists(fileOfName(unused)); ++number) {
        unused = wanted + u' ' + QString::number(number);
    }
    if (const auto failure = write(replay, fileOfName(unused))) {
        emit troubled(*failure);
        return std::nullopt;
    }
    return unused;
}

/// Returns a message if it fails.
std::optional<QString> ReplayStore::write(const Replay& replay, const QString& file) const
{
    QDir().mkpath(folder_.path());
    if (const auto cause = saveReplay(replay, folder_.filePath(file))) {
        return tr("The replay could not be saved in %1: %2.").arg(folder_.path(), *cause);
    }
    return std::nullopt;
}

QList<StoredReplay> ReplayStore::list() const
{
    QList<StoredReplay> replays;
    for (const QFileInfo& file : QDir(folder_.path())
                                     .entryInfoList({QStringLiteral("*.json")}, QDir::Files,
                                                    QDir::Name | QDir::IgnoreCase)) {
        if (!QDir::match(recordedPattern(), file.fileName())) {
            replays.append({file.filePath(), nameOfFile(file)});
        }
    }
    const QStringList best = scores_.replays();
    for (const QFileInfo& file : recorded()) {
        replays.append({file.filePath(), {}, best.contains(file.fileName())});
    }
    return replays;
}

bool ReplayStore::remove(const QString& path)
{
    QFile file(path);
    if (file.exists() && !file.remove()) {
        emit troubled(tr("%1 could not be deleted: %2.").arg(path, file.errorString()));
        return false;
    }
    return true;
}

/// The newest first.
QFileInfoList ReplayStore::recorded() const
{
    return QDir(folder_.path())
        .entryInfoList(recordedPattern(), QDir::Files, QDir::Name | QDir::Reversed);
}

/// Another copy of the game may have set high scores that this one has not seen.
QStringList ReplayStore::held() const
{
    HighScores onDisk(QFileInfo(scores_.path()).path());
    onDisk.peek();
    return scores_.replays() + onDisk.replays() + (holder_ ? holder_() : QStringList());
}

/// Nobody knows which replays a damaged file of scores held on to. For as long as it lies aside,
/// every game from before then stays, so that mending it brings them all back.
QFileInfoList ReplayStore::removable() const
{
    QFileInfoList files = scores_.isWhole() ? recorded() : QFileInfoList();
    for (const QFileInfo& damaged : scores_.setAsideFiles()) {
        const QString lastUnknown =
            fileOfStamp(std::max(damaged.lastModified(), damaged.metadataChangeTime()).toUTC());
        const QByteArray remains = readFile(damaged.filePath()).bytes;
        files.removeIf([&](const QFileInfo& file) {
            return file.fileName() <= lastUnknown || remains.contains(file.fileName().toUtf8());
        });
    }
    return files;
}

ReplayStore::Group ReplayStore::groupOf(const Replay& replay)
{
    if (kindOf(replay) != ReplayKind::Puzzle) {
        return Group::Games;
    }
    return replay.result.ending == Ending::Won ? Group::SolvedPuzzles : Group::FailedPuzzles;
}

/// One that cannot be read gets the benefit of the doubt.
ReplayStore::Group ReplayStore::groupOf(const QFileInfo& file)
{
    const auto [known, isNew] = groups_.try_emplace(file.fileName(), Group::Games);
    if (const auto replay = isNew ? loadReplay(file.filePath()).replay : std::nullopt) {
        known->second = groupOf(*replay);
    }
    return known->second;
}

int ReplayStore::roomFor(Group group) const
{
    switch (group) {
    case Group::HighScores:
        return std::numeric_limits<int>::max();
    case Group::SolvedPuzzles:
        return std::min(bounds_.solvedPuzzles, bounds_.recentGames);
    case Group::FailedPuzzles:
        return std::min(bounds_.failedPuzzles, bounds_.recentGames);
    case Group::Games:
        break;
    }
    return bounds_.recentGames;
}

/// The newest has the first claim on the space, and then each group in turn.
void ReplayStore::prune()
{
    QFileInfoList files = removable();
    if (files.isEmpty()) {
        return;
    }
    const QStringList best = held();
    const QFileInfo newest = files.takeFirst();
    std::map<Group, QFileInfoList> groups;
    for (const QFileInfo& file : files) {
        groups[best.contains(file.fileName()) ? Group::HighScores : groupOf(file)] << file;
    }
    qint64 bytes = newest.size();
    for (const auto& [group, members] : groups) {
        int count = group == groupOf(newest) ? 1 : 0;
        for (const QFileInfo& file : members) {
            const bool hasPlace = ++count <= roomFor(group);
            bytes += hasPlace ? file.size() : 0;
            if (!hasPlace || bytes > bounds_.bytes) {
                QFile::remove(file.filePath());
                groups_.erase(file.fileName());
            }
        }
    }
}

} // namespace chainfall::game
