#pragma once

#include "game/data/player_data.h"
#include "view/play/play_view.h"

namespace chainfall::game {

/// Plays Endless or Time Attack, to a high score.
class ArcadeView : public PlayView {
    Q_OBJECT

public:
    ArcadeView(Clock& clock, PlayerData& player, Contest contest);

signals:
    void left();

protected:
    Message resultMessage() override;
    void restart() override;

private:
    QString modeName() const;
    void showReadings();
    void recordGame();

    PlayerData& player_;
    Contest contest_;
    QAction* menu_;
    qint64 best_ = 0;
    bool recorded_ = true;
    std::optional<int> place_;
};

} // namespace chainfall::game
