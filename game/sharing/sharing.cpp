#include "game/sharing/sharing.h"

#include "cards/transfer.h"
#include "game/sharing/share_screen.h"

namespace chainfall::game {

QAction* offerSharing(PlayView& view, ScreenStack& screens, const QString& dataFolder,
                      std::function<std::string(const Level&)> authorOfLevel)
{
    QAction* action = makeAction(&view, "share", ShareScreen::tr("Share"), {Qt::CTRL | Qt::Key_C});
    QObject::connect(
        action, &QAction::triggered, &view,
        [&view, &screens, dataFolder, authorOfLevel = std::move(authorOfLevel)] {
            const Level& level = view.game().level();
            if (level.board == Grid() && level.garbage.empty() && !runsOnClock(level)) {
                return; // The puzzle is still being made.
            }
            const Card card{level, authorOfLevel ? authorOfLevel(level) : std::string()};
            if (!card.code()) {
                return screens.notice().say(ShareScreen::tr("Share"), tooLargeForCode());
            }
            view.interrupt();
            screens.cover<ShareScreen>(card, dataFolder + QLatin1String("/cards"));
        });
    view.addPauseChoice(action);
    return action;
}

Receipt receiveLevels(const LoadedPack& sent, const QString& dataFolder, Notice& notice)
{
    const bool hasLevel =
        sent.pack && !std::ranges::all_of(sent.pack->entries, &PackEntry::isBroken);
    if (const QString errors = errorsOf(sent); !errors.isEmpty()) {
        notice.say(hasLevel ? ShareScreen::tr("Some puzzles cannot be opened")
                            : ShareScreen::tr("No puzzle to open"),
                   errors);
    }
    if (!hasLevel) {
        return {};
    }
    Pack pack = *sent.pack;
    for (PackEntry& entry : pack.entries) {
        if (sent.format != PackFormat::ShareCodes) {
            entry.level.section.clear(); // Only that of a code names an author.
        }
    }
    Receipt receipt = keepReceived(pack, dataFolder);
    if (receipt.failure) {
        notice.say(ShareScreen::tr("The puzzle could not be kept"),
                   receipt.path + QLatin1String(": ") + *receipt.failure);
        receipt.levelIds.clear();
    }
    return receipt;
}

} // namespace chainfall::game
