#include "game/flows/replay_flow.h"

#include "game/replays/position_file.h"
#include "game/replays/practice_view.h"
#include "game/replays/replay_language.h"
#include "game/replays/replay_view.h"
#include "game/versus/versus_view.h"
#include "model/sparring.h"
#include "view/wording.h"

namespace chainfall::game {

ReplayFlow::ReplayFlow(const Lobby& lobby, QString dataFolder)
    : lobby_(lobby)
    , dataFolder_(std::move(dataFolder))
{
}

void ReplayFlow::showList(const QString& current)
{
    if (current.isEmpty()) {
        filter_ = ReplayScreen::Filter::All;
    }
    auto* replays = lobby_.screens.show<ReplayScreen>(
        lobby_.showTitle, lobby_.player.replays.list(), current, filter_);
    connect(replays, &ReplayScreen::filterChanged, this,
            [this](ReplayScreen::Filter filter) { filter_ = filter; });
    connect(replays, &ReplayScreen::deletionWanted, this, [this, replays](const QString& path) {
        if (lobby_.player.replays.remove(path)) {
            replays->drop(path);
        }
    });
    connect(replays, &ReplayScreen::chosen, this, [this](const QString& path) { watch(path); });
}

void ReplayFlow::watch(const QString& path)
{
    const LoadedReplay loaded = loadReplay(path);
    const QString file = QFileInfo(path).fileName();
    if (!loaded.replay || !verifies(*loaded.replay)) {
        return lobby_.say(loaded.isNewer ? tr("This replay needs a newer Chainfall")
                                         : tr("This replay is damaged"),
                          loaded.replay
                              ? tr("%1: its moves do not lead to its recorded result.").arg(file)
                              : summaryOf(messagesOf(loaded, file)));
    }
    auto* viewer =
        lobby_.screens.show<ReplayView>([this, path] { showList(path); }, lobby_.clock,
                                        lobby_.player.replays, inInstalledLanguage(*loaded.replay));
    connectViewer(viewer);
    connect(viewer, &ReplayView::reviewWanted, this,
            [this, viewer] { lobby_.review(viewer->playback().replay(), 0); });
}

ReplayView* ReplayFlow::coverWith(const Replay& replay, int tick)
{
    auto* viewer =
        lobby_.screens.cover<ReplayView>(lobby_.clock, lobby_.player.replays, replay, tick);
    connectViewer(viewer);
    return viewer;
}

void ReplayFlow::connectViewer(ReplayView* viewer)
{
    connect(viewer, &ReplayView::playOnWanted, this, [this, viewer] { playOn(*viewer); });
    connect(viewer, &ReplayView::editorWanted, this, [this, viewer](int player) {
        const Game& game = viewer->playback().game(player);
        edit(puzzleFrom(game), tr("%1, at %2").arg(viewer->title(), elapsedText(game.tick())));
    });
    connect(viewer, &ReplayView::sparringWanted, this,
            [this, viewer](int player) { spar(*viewer, player); });
}

/// A round of Versus goes on between the sides of the last match.
void ReplayFlow::playOn(const ReplayView& viewer)
{
    const Playback& playback = viewer.playback();
    if (const Duel* duel = playback.duel()) {
        lobby_.playOver<VersusView>(lobby_.clock, lobby_.player.replays,
                                    lobby_.player.settings.versus(), *duel);
    } else {
        lobby_.playOver<PracticeView>(lobby_.clock, playback.game(), viewer.title());
    }
}

void ReplayFlow::spar(const ReplayView& viewer, int player)
{
    if (lobby_.screens.mustStay()) {
        return lobby_.say(tr("A match is under way"),
                          tr("This round will be under Replays when it is over."));
    }
    std::optional<Level> stage = stageAgainst(viewer.playback().replay(), player);
    if (!stage) {
        return lobby_.say(tr("Nothing to practise against"), tr("That side sent no garbage."));
    }
    stage->title =
        (player == 0 ? tr("Against the left side") : tr("Against the right side")).toStdString();
    stage->hint =
        tr("The attacks of \"%1\", round after round.").arg(viewer.title().left(200)).toStdString();
    emit stageMade({Pack{{}, {{*stage}}}, {}});
}

void ReplayFlow::edit(const Level& puzzle, const QString& title)
{
    const PositionFile file = savePuzzle(puzzle, title, dataFolder_);
    if (file.failure) {
        return lobby_.say(tr("Cannot open the editor"),
                          tr("%1 could not be saved: %2.").arg(file.path, *file.failure));
    }
    lobby_.openEditor({file.path});
}

} // namespace chainfall::game
