#pragma once

#include "game/play/score_view.h"

namespace chainfall::game {

/// Plays Rush, level after level, Classic or Powers.
class CascadeView final : public ScoreView {
    Q_OBJECT

public:
    CascadeView(Clock& clock, PlayerData& player, Mode mode);

    void pause() override;

protected:
    void startGame() override;
    QString replayTitle() const override;
    Message resultMessage() const override;

private:
    bool isRush() const { return contest().mode == Mode::Rush; }
    void onTick();
    void nudgeIfIdle();
    void showTotals();

    QAction* carryOn_;
    int idleTicks_ = 0;
    std::optional<int> ticksUntilNextLevel_;
};

} // namespace chainfall::game
