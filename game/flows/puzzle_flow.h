#pragma once

#include "game/data/library.h"
#include "game/flows/flow.h"
#include "game/play/puzzle_view.h"

namespace chainfall::game {

/// Packs and their levels, the daily puzzle, and endless puzzles.
class PuzzleFlow : public QObject {
    Q_OBJECT

public:
    PuzzleFlow(const Lobby& lobby, const QString& packsFolder);

    /// Shows a pack's levels or, if `level` is an id or a position, plays that one.
    /// What is wrong is said in a notice.
    void openFile(const QString& path, const QString& level = {});

    /// The same for a file that the player has picked, which stays in the list for later runs.
    void adoptFile(const QString& path);

    /// Plays the level that the player has come to; for a new player, the first lesson.
    void carryOn();
    void showPacks();
    /// The packs that are mostly of rising levels.
    void showStages(const ScreenStack::Step& back);
    void playDaily();
    void showDifficulties();

private:
    void listPacks(const QString& title, std::vector<SharedPack> listed,
                   const ScreenStack::Step& back);
    void showLevels(const SharedPack& pack, std::optional<int> current = {});
    void playLevel(const SharedPack& pack, int index);
    std::vector<SharedPack> allPacks();
    void askForFile();
    PuzzleView::Needs needs();

    const Lobby& lobby_;
    Library library_;
    QString lastPack_;
    ScreenStack::Step showPackList_; ///< The one last shown.
    Worker starJudge_; ///< Outlives the screens, so that leaving a level at once loses no star.
};

} // namespace chainfall::game
