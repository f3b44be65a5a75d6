#pragma once

#include "game/data/player_data.h"
#include "game/widgets/chooser.h"
#include "game/widgets/menu_screen.h"

namespace chainfall::game {

/// Endless and Time Attack, each with its high scores at the chosen tempo, and the way to stages.
class ArcadeScreen : public MenuScreen {
    Q_OBJECT

public:
    explicit ArcadeScreen(PlayerData& player);

signals:
    void chosen(chainfall::game::Contest contest);
    void stagesWanted();

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    Button* addPlayButton(Mode mode, const char* name, const QString& text);
    void showSavedGames();
    QRectF cardAt(int index) const;
    int tempo() const { return tempo_->current() + 1; }

    PlayerData& player_;
    Chooser* tempo_;
    Button* endless_;
    Button* timeAttack_;
};

} // namespace chainfall::game
