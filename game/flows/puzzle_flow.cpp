#include "game/flows/puzzle_flow.h"

#include "game/daily/calendar_screen.h"
#include "game/daily/daily_view.h"
#include "game/data/time_source.h"
#include "game/screens/difficulty_screen.h"
#include "game/screens/level_screen.h"
#include "game/sharing/sharing.h"
#include "view/wording.h"

#include <QFileDialog>
#include <QPointer>

namespace chainfall::game {

PuzzleFlow::PuzzleFlow(const Lobby& lobby, const QString& packsFolder)
    : lobby_(lobby)
    , library_(packsFolder)
    , showPackList_([this] { showPacks(); })
{
}

void PuzzleFlow::openFile(const QString& path, const QString& level, PackView::Opening opening)
{
    const SharedPack pack = listPack(path);
    if (pack->loaded.format == PackFormat::ShareCodes) {
        return receive(pack->loaded, level, opening);
    }
    if (!pack->isPlayable()) {
        return lobby_.say(tr("Cannot open this file"), pack->trouble());
    }
    library_.remember(path);
    showLevels(pack);
    const std::optional<int> index = findLevel(*pack->loaded.pack, level);
    if (index) {
        playLevel(pack, *index, opening);
    } else if (!level.isEmpty()) {
        lobby_.say(tr("No such level"),
                   tr("%1 has no level \"%2\". It has %n level(s).", nullptr, pack->size())
                       .arg(path, level));
    } else if (const QStringList messages = messagesOf(pack->loaded, QFileInfo(path).fileName());
               !messages.isEmpty()) {
        lobby_.say(tr("Problems in this file"), summaryOf(messages));
    }
}

void PuzzleFlow::receive(const LoadedPack& sent, const QString& level, PackView::Opening opening)
{
    const Receipt receipt = receiveLevels(sent, lobby_.player.folder, lobby_.screens.notice());
    if (receipt.levelIds.isEmpty()) {
        return;
    }
    QString id = level.isEmpty() ? receipt.levelIds.first() : QString();
    if (const auto chosen = findLevel(*sent.pack, level);
        chosen && !sent.pack->entries[*chosen].isBroken()) {
        const auto isWhole = std::not_fn(&PackEntry::isBroken);
        const auto first = sent.pack->entries.begin();
        id = receipt.levelIds.value(std::count_if(first, first + *chosen, isWhole));
    }
    showPackList_ = [this] { showPacks(); };
    openFile(receipt.path, id, opening);
    if (id.isEmpty()) {
        lobby_.say(tr("No such level"),
                   tr("None of the puzzles that were sent is \"%1\".").arg(level));
    }
}

template <typename View>
View* PuzzleFlow::shareable(View* view, const SharedPack& pack)
{
    view->setShareAction(
        offerSharing(*view, lobby_.screens, lobby_.player.folder, [pack](const Level& level) {
            return pack ? authorOf(*pack->loaded.pack, level) : "";
        }));
    return view;
}

void PuzzleFlow::adoptFile(const QString& path)
{
    openFile(path);
    if (const QString absolute = QFileInfo(path).absoluteFilePath(); lastPack_ == absolute) {
        lobby_.player.settings.addOpenedPack(absolute);
    }
}

QStringList PuzzleFlow::packPaths()
{
    for (const QString& path : lobby_.player.settings.openedPacks()) {
        library_.remember(path);
    }
    return library_.paths();
}

Bookmark PuzzleFlow::bookmark() const
{
    PlayerData& player = lobby_.player;
    const std::optional<LevelKey> last = player.settings.lastLevel();
    return {player.progress.marks(), last, player.settings.lastPackPath(),
            last && player.saves.has(SaveSlot::ofLevel(*last))};
}

void PuzzleFlow::nameNextLevel(QObject* listener, const std::function<void(const QString&)>& tell)
{
    finder_.run(
        [paths = packPaths(), bookmark = bookmark()](const Worker::Cancelled& cancelled) {
            const auto next = levelToContinue(paths, bookmark, [&](const QString& path) {
                return cancelled ? std::make_shared<const ListedPack>() : listPack(path);
            });
            return next ? tr("%1 · %2").arg(
                       next->pack->title(),
                       titleOf(next->pack->entry(next->index).level, next->index))
                        : tr("Every level is solved");
        },
        [listener = QPointer(listener), tell](const QString& name) {
            if (listener) {
                tell(name);
            }
        });
}

void PuzzleFlow::carryOn()
{
    const auto next = levelToContinue(packPaths(), bookmark());
    if (!next) {
        return showPacks();
    }
    showPackList_ = [this] { showPacks(); };
    playLevel(next->pack, next->index);
}

void PuzzleFlow::showPacks()
{
    showPackList_ = [this] { showPacks(); };
    listPacks(tr("Puzzles"), false, lobby_.showTitle);
}

void PuzzleFlow::showStages(const ScreenStack::Step& back)
{
    showPackList_ = [this, back] { showStages(back); };
    listPacks(tr("Stages"), true, back);
}

void PuzzleFlow::showCopies(bool onlyStages, const ScreenStack::Step& back)
{
    showPackList_ = [this, onlyStages, back] { showCopies(onlyStages, back); };
    listPacks(tr("Copies"), onlyStages, back, PackScreen::Shown::Copies);
}

void PuzzleFlow::listPacks(const QString& title, bool onlyStages, const ScreenStack::Step& back,
                           PackScreen::Shown shown)
{
    const auto listed = [this, onlyStages] {
        std::vector<SharedSummary> packs = catalog_.packs();
        std::erase_if(packs, [&](const auto& pack) { return onlyStages && !pack->isOfStages; });
        return packs;
    };
    catalog_.list(packPaths());
    auto* packs = lobby_.screens.show<PackScreen>(back, title, listed(),
                                                  lobby_.player.progress.marks(), lastPack_, shown);
    connect(packs, &PackScreen::copiesWanted, this,
            [this, onlyStages, list = showPackList_] { showCopies(onlyStages, list); });
    connect(&catalog_, &PackCatalog::changed, packs,
            [packs, listed] { packs->setPacks(listed()); });
    // Queued, since no gamepad would be polled while a dialog ran within a poll.
    connect(packs, &PackScreen::fileWanted, this, &PuzzleFlow::askForFile, Qt::QueuedConnection);
    connect(packs, &PackScreen::chosen, this, [this](const SharedPack& pack) {
        if (pack->isPlayable()) {
            showLevels(pack);
        } else {
            lobby_.say(tr("Cannot open this file"), pack->trouble());
        }
    });
}

void PuzzleFlow::showLevels(const SharedPack& pack, std::optional<int> current)
{
    const QString path = QFileInfo(pack->path).absoluteFilePath();
    if (std::exchange(lastPack_, path) != path || !current) {
        levelFilter_ = LevelFilter::All;
    }
    auto* levels = lobby_.screens.show<LevelScreen>(showPackList_, pack, lobby_.player.progress,
                                                    current, levelFilter_);
    levels->markSaved(lobby_.player.saves);
    connect(levels, &LevelScreen::filterChanged, this,
            [this](LevelFilter filter) { levelFilter_ = filter; });
    connect(levels, &LevelScreen::chosen, this,
            [this, pack](int index) { playLevel(pack, index); });
    connect(levels, &LevelScreen::editorWanted, this, [this, pack, current] {
        QStringList arguments{pack->path};
        if (current) {
            arguments << QStringLiteral("--level=") + pack->keyOf(*current).level;
        }
        lobby_.openEditor(arguments);
    });
}

void PuzzleFlow::playLevel(const SharedPack& pack, int index, PackView::Opening opening)
{
    if (const PackEntry& entry = pack->entry(index); entry.isBroken()) {
        QStringList messages;
        for (const Diagnostic& diagnostic : entry.diagnostics) {
            messages << diagnostic.text(
                {QFileInfo(pack->path).fileName(), placeOfLevel(*pack->loaded.pack, index)});
        }
        return lobby_.say(tr("This level has errors"), summaryOf(messages));
    }
    const auto back = [this, pack] {
        showLevels(pack, qobject_cast<PackView*>(lobby_.screens.current())->index());
    };
    auto* view = shareable(lobby_.play<PackView>(back, needs(), pack, index, opening), pack);
    lobby_.offerReview(view);
    connect(view, &PackView::nextPackWanted, this, &PuzzleFlow::carryOn);
}

void PuzzleFlow::playDaily()
{
    playDailyOf(timeSource().today());
}

void PuzzleFlow::playDailyOf(QDate day)
{
    const auto back = [this] {
        showCalendar(qobject_cast<DailyView*>(lobby_.screens.current())->day());
    };
    shareable(lobby_.play<DailyView>(back, needs()))->playDaily(day);
}

void PuzzleFlow::showCalendar(QDate selected)
{
    auto* calendar = lobby_.screens.show<CalendarScreen>(lobby_.showTitle, lobby_.player, selected);
    connect(calendar, &CalendarScreen::chosen, this, &PuzzleFlow::playDailyOf);
}

void PuzzleFlow::showDifficulties()
{
    auto* difficulties = lobby_.screens.show<DifficultyScreen>(leaveDifficulties_);
    connect(difficulties, &DifficultyScreen::chosen, this, &PuzzleFlow::playEndless);
}

void PuzzleFlow::playEndless(int difficulty)
{
    shareable(lobby_.play<FreshPuzzleView>([this] { showDifficulties(); }, needs()))
        ->playEndless(difficulty);
}

void PuzzleFlow::finish()
{
    starJudge_.finish(std::chrono::seconds(2));
    starJudge_.cutShort();
}

void PuzzleFlow::askForFile()
{
    const QString path =
        QFileDialog::getOpenFileName(lobby_.screens.current()->window(), tr("Open a pack"), {},
                                     tr("All files (*);;Packs (*.json)"));
    if (!path.isEmpty()) {
        adoptFile(path);
    }
}

PuzzleView::Needs PuzzleFlow::needs()
{
    return {lobby_.clock, lobby_.player, starJudge_};
}

} // namespace chainfall::game
