#pragma once

#include "game/data/campaign.h"
#include "game/data/pack_catalog.h"
#include "game/data/pack_outline.h"
#include "game/flows/flow.h"
#include "game/play/pack_view.h"
#include "game/screens/pack_screen.h"

namespace chainfall::game {

/// Packs and their levels, the daily puzzle, and endless puzzles.
class PuzzleFlow : public QObject {
    Q_OBJECT

public:
    PuzzleFlow(const Lobby& lobby, const QString& packsFolder);

    /// Shows a pack's levels or, if `level` is an id or a position, plays that one.
    /// What is wrong is said in a notice.
    void openFile(const QString& path, const QString& level = {},
                  PackView::Opening opening = PackView::Opening::Resumed);

    /// The same for a file that the player has picked, which stays in the list for later runs.
    void adoptFile(const QString& path);

    /// Adds levels that were sent to the received pack, and plays the one that `level` names or
    /// else the first.
    void receive(const LoadedPack& sent, const QString& level = {},
                 PackView::Opening opening = PackView::Opening::Resumed);

    /// Plays the level that the player has come to; for a new player, the first lesson.
    void carryOn();
    /// Finds that level in the background, and tells its name to `listener` if that is still there.
    void nameNextLevel(QObject* listener, const std::function<void(const QString&)>& tell);
    void showPacks();
    /// The packs that are mostly of rising levels.
    void showStages(const ScreenStack::Step& back);
    void playDaily();
    void playDailyOf(QDate day);
    void showDifficulties();
    void setWayBackFromDifficulties(const ScreenStack::Step& back) { leaveDifficulties_ = back; }
    void playEndless(int difficulty);

    PuzzleView::Needs needs();
    /// For quitting: gives the stars that are still being judged a moment.
    void finish();

private:
    void listPacks(const QString& title, bool onlyStages, const ScreenStack::Step& back,
                   PackScreen::Shown shown = PackScreen::Shown::Packs);
    void showCopies(bool onlyStages, const ScreenStack::Step& back);
    void showCalendar(QDate selected);
    void showLevels(const SharedPack& pack, std::optional<int> current = {});
    void playLevel(const SharedPack& pack, int index,
                   PackView::Opening opening = PackView::Opening::Resumed);
    template <typename View>
    View* shareable(View* view, const SharedPack& pack = {});
    QStringList packPaths();
    Bookmark bookmark() const;
    void askForFile();

    const Lobby& lobby_;
    Library library_;
    PackCatalog catalog_;
    Worker finder_;
    QString lastPack_;
    LevelFilter levelFilter_ = LevelFilter::All; ///< It holds while the player stays in that pack.
    ScreenStack::Step showPackList_; ///< The one last shown.
    ScreenStack::Step leaveDifficulties_ = lobby_.showTitle;
    Worker starJudge_; ///< Outlives the screens, so that leaving a level at once loses no star.
};

} // namespace chainfall::game
