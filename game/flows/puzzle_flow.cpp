#include "game/flows/puzzle_flow.h"

#include "game/data/campaign.h"
#include "game/play/fresh_puzzle_view.h"
#include "game/play/pack_view.h"
#include "game/screens/difficulty_screen.h"
#include "game/screens/level_screen.h"
#include "game/screens/pack_screen.h"

#include <QFileDialog>

namespace chainfall::game {
namespace {

bool isOfStages(const ListedPack& pack)
{
    const auto rises = [](const PackEntry& entry) { return entry.level.rise.has_value(); };
    return pack.isPlayable()
           && 2 * std::ranges::count_if(pack.loaded.pack->entries, rises) >= pack.size();
}

} // namespace

PuzzleFlow::PuzzleFlow(const Lobby& lobby, const QString& packsFolder)
    : lobby_(lobby)
    , library_(packsFolder)
    , showPackList_([this] { showPacks(); })
{
}

void PuzzleFlow::openFile(const QString& path, const QString& level)
{
    const SharedPack pack = listPack(path);
    if (!pack->isPlayable()) {
        return lobby_.say(tr("Cannot open this file"), pack->trouble());
    }
    library_.remember(path);
    showLevels(pack);
    const std::optional<int> index = findLevel(*pack->loaded.pack, level);
    if (index) {
        playLevel(pack, *index);
    } else if (!level.isEmpty()) {
        lobby_.say(tr("No such level"),
                   tr("%1 has no level \"%2\". It has %n level(s).", nullptr, pack->size())
                       .arg(path, level));
    } else if (const QStringList messages = messagesOf(pack->loaded, QFileInfo(path).fileName());
               !messages.isEmpty()) {
        lobby_.say(tr("Problems in this file"), summaryOf(messages));
    }
}

void PuzzleFlow::adoptFile(const QString& path)
{
    openFile(path);
    if (const QString absolute = QFileInfo(path).absoluteFilePath(); lastPack_ == absolute) {
        lobby_.player.settings.addOpenedPack(absolute);
    }
}

std::vector<SharedPack> PuzzleFlow::allPacks()
{
    for (const QString& path : lobby_.player.settings.openedPacks()) {
        library_.remember(path);
    }
    return library_.packs();
}

void PuzzleFlow::carryOn()
{
    const PlayerData& player = lobby_.player;
    const auto next = levelToContinue(allPacks(), player.progress, player.settings.lastLevel());
    if (!next) {
        return showPacks();
    }
    showPackList_ = [this] { showPacks(); };
    playLevel(next->pack, next->index);
}

void PuzzleFlow::showPacks()
{
    showPackList_ = [this] { showPacks(); };
    listPacks(tr("Puzzles"), allPacks(), lobby_.showTitle);
}

void PuzzleFlow::showStages(const ScreenStack::Step& back)
{
    std::vector<SharedPack> packs = allPacks();
    std::erase_if(packs, [](const SharedPack& pack) { return !isOfStages(*pack); });
    showPackList_ = [this, back] { showStages(back); };
    listPacks(tr("Stages"), std::move(packs), back);
}

void PuzzleFlow::listPacks(const QString& title, std::vector<SharedPack> listed,
                           const ScreenStack::Step& back)
{
    auto* packs = lobby_.screens.show<PackScreen>(back, title, std::move(listed),
                                                  lobby_.player.progress, lastPack_);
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
    lastPack_ = QFileInfo(pack->path).absoluteFilePath();
    auto* levels =
        lobby_.screens.show<LevelScreen>(showPackList_, pack, lobby_.player.progress, current);
    connect(levels, &LevelScreen::chosen, this,
            [this, pack](int index) { playLevel(pack, index); });
    connect(levels, &LevelScreen::editorWanted, this,
            [this, pack] { lobby_.openEditor({pack->path}); });
}

void PuzzleFlow::playLevel(const SharedPack& pack, int index)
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
    auto* view = lobby_.play<PackView>(back, needs(), pack, index);
    connect(view, &PackView::nextPackWanted, this, &PuzzleFlow::carryOn);
}

void PuzzleFlow::playDaily()
{
    lobby_.play<FreshPuzzleView>(lobby_.showTitle, needs())->playDaily(QDate::currentDate());
}

void PuzzleFlow::showDifficulties()
{
    auto* difficulties = lobby_.screens.show<DifficultyScreen>(lobby_.showTitle);
    connect(difficulties, &DifficultyScreen::chosen, this, [this](int difficulty) {
        const auto back = [this] { showDifficulties(); };
        lobby_.play<FreshPuzzleView>(back, needs())->playEndless(difficulty);
    });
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
