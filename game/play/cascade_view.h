#pragma once

#include "game/data/player_data.h"
#include "view/play/play_view.h"

namespace chainfall::game {

/// Plays Rush or Classic: level after level, to a high score.
class CascadeView : public PlayView {
    Q_OBJECT

public:
    CascadeView(Clock& clock, PlayerData& player, Mode mode);

    int levelNumber() const { return levelNumber_; }

signals:
    void left();

protected:
    Message resultMessage() override;

    void restart() override;

private:
    void startLevel(int number);
    void onTick();
    void nudgeIfIdle();
    void showTotals();
    qint64 total() const { return banked_ + game().tally().score; }
    void recordLevel();
    void recordScore();

    Clock& clock_;
    PlayerData& player_;
    Mode mode_;
    QAction* carryOn_;
    QAction* menu_;
    int levelNumber_ = 1;
    qint64 banked_ = 0; ///< The scores of the levels before this one.
    qint64 best_ = 0;
    bool recorded_ = true;
    std::optional<int> place_;
    QStringList replays_; ///< Of this game's levels.
    int idleTicks_ = 0;
    std::optional<int> ticksUntilNextLevel_;
};

} // namespace chainfall::game
