#include "game/data/library.h"

#include "formats/files.h"
#include "formats/pack_texts.h"
#include "formats/translation.h"

#include <QFileInfo>

#include <functional>

namespace chainfall::game {

QString ListedPack::title() const
{
    const bool hasTitle = loaded.pack && !loaded.pack->info.title.empty();
    return hasTitle ? QString::fromStdString(loaded.pack->info.title)
                    : QFileInfo(path).completeBaseName();
}

QString ListedPack::trouble() const
{
    if (loaded.pack) {
        return QCoreApplication::translate("Library", "%1 has no levels.").arg(path);
    }
    return messagesOf(loaded, path).join(u'\n');
}

LevelKey ListedPack::keyOf(int index) const
{
    const std::string& id = loaded.pack->info.id;
    const QString pack = id.empty() ? QLatin1String("file:") + QFileInfo(path).fileName()
                                    : QString::fromStdString(id);
    return {pack, QString::fromStdString(entry(index).level.id)};
}

std::optional<int> ListedPack::nextPlayable(int index) const
{
    for (int next = index + 1; next < size(); ++next) {
        if (!entry(next).isBroken()) {
            return next;
        }
    }
    return std::nullopt;
}

bool isBundledPack(const QString& path)
{
    return QFileInfo(path).path() == bundledPacksFolder();
}

void nameReceivedPack(PackInfo& info)
{
    info.title = QCoreApplication::translate("ReceivedPack", "Received").toStdString();
    info.description =
        QCoreApplication::translate(
            "ReceivedPack",
            "Puzzles that were sent to you. Paste a code, or drop a card on this window.")
            .toStdString();
}

SharedPack listPack(const QString& path)
{
    LoadedPack loaded = loadPack(path);
    if (loaded.isImported() && loaded.pack) {
        // What an import leaves out is nothing that a player can mend, or needs to hear each time.
        for (PackEntry& entry : loaded.pack->entries) {
            std::erase_if(entry.diagnostics, std::not_fn(&Diagnostic::isError));
        }
        loaded.diagnostics.clear();
    }
    if (loaded.pack && isBundledPack(path)) {
        translateBundled(*loaded.pack);
    } else if (loaded.pack && loaded.pack->info.id == receivedPackId) {
        nameReceivedPack(loaded.pack->info);
    } else if (loaded.pack) {
        applyTranslations(*loaded.pack, installedLanguage());
    }
    return std::make_shared<const ListedPack>(ListedPack{path, std::move(loaded)});
}

QStringList Library::paths() const
{
    QStringList paths = packFilesIn(bundledPacksFolder()) + packFilesIn(packsFolder_) + opened_;
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

std::vector<SharedPack> Library::packs() const
{
    std::vector<SharedPack> packs;
    std::ranges::transform(paths(), std::back_inserter(packs), listPack);
    return packs;
}

void Library::remember(const QString& path)
{
    opened_ << QFileInfo(path).absoluteFilePath();
}

} // namespace chainfall::game
