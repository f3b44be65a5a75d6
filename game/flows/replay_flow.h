#pragma once

#include "formats/pack.h"
#include "game/flows/flow.h"
#include "game/replays/replay_screen.h"

namespace chainfall::game {

class ReplayView;

/// The list of replays, the viewer, and the ways on from a position in it.
class ReplayFlow : public QObject {
    Q_OBJECT

public:
    ReplayFlow(const Lobby& lobby, QString dataFolder);

    /// `current` is the path of the replay to start on.
    void showList(const QString& current = {});
    /// A viewer over the screen that is shown, paused at a tick.
    ReplayView* coverWith(const Replay& replay, int tick);
    /// Saves a puzzle in the data folder, and opens it in the editor.
    void edit(const Level& puzzle, const QString& title);

signals:
    void stageMade(const chainfall::LoadedPack& stage);

private:
    void spar(const ReplayView& viewer, int player);
    void watch(const QString& path);
    void connectViewer(ReplayView* viewer);
    void playOn(const ReplayView& viewer);

    const Lobby& lobby_;
    QString dataFolder_;
    ReplayScreen::Filter filter_ = ReplayScreen::Filter::All; ///< It holds while one is watched.
};

} // namespace chainfall::game
