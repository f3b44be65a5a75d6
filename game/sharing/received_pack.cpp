#include "game/sharing/received_pack.h"

#include "formats/files.h"
#include "formats/sharing/share_code.h"
#include "game/data/library.h"

#include <QDir>
#include <QLockFile>

#include <unordered_map>

namespace chainfall::game {
namespace {

/// The first name that is free, or has the pack. A file that is damaged, newer or another pack's is
/// left alone.
std::pair<QString, Pack> findReceivedPack(const QDir& folder)
{
    for (int number = 1;; ++number) {
        const QString path =
            folder.filePath(number == 1 ? QStringLiteral("received.json")
                                        : QStringLiteral("received-%1.json").arg(number));
        if (!QFileInfo::exists(path)) {
            return {path, {{.id = std::string(receivedPackId)}, {}}};
        }
        LoadedPack loaded = isPipeOrDevice(path) ? LoadedPack() : loadPack(path);
        if (loaded.pack && loaded.pack->info.id == receivedPackId) {
            return {path, std::move(*loaded.pack)};
        }
    }
}

void fillGaps(Level& kept, const Level& sent)
{
    for (const KeySpec& key : levelKeys()) {
        if (key.role == KeyRole::Describes && !key.isSetIn(kept)) {
            key.member.copy(kept, sent);
        }
    }
}

} // namespace

Receipt keepReceived(const Pack& sent, const QString& dataFolder)
{
    const QDir folder(packsFolderIn(dataFolder));
    QDir().mkpath(folder.path());
    QLockFile lock(folder.filePath(QStringLiteral(".received.lock"))); // Each link starts a game.
    lock.tryLock(std::chrono::seconds(2));
    auto [path, pack] = findReceivedPack(folder);
    nameReceivedPack(pack.info);
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t index = 0; index < pack.entries.size(); ++index) {
        places.emplace(pack.entries[index].level.id, index);
    }
    Receipt receipt{path};
    for (const PackEntry& entry : sent.entries) {
        if (entry.isBroken()) {
            continue;
        }
        Level level = entry.level;
        level.section = authorOfShared(sent, level);
        level.id = idFromContent(level);
        receipt.levelIds << QString::fromStdString(level.id);
        if (const auto [place, isNew] = places.emplace(level.id, pack.entries.size()); isNew) {
            pack.entries.push_back({std::move(level)});
        } else {
            fillGaps(pack.entries[place->second].level, level);
        }
    }
    receipt.failure = savePack(pack, path);
    return receipt;
}

std::string authorOf(const Pack& pack, const Level& level)
{
    return pack.info.id == receivedPackId ? level.section : pack.info.author;
}

} // namespace chainfall::game
