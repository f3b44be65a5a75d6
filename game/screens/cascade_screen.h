#pragma once

#include "game/data/player_data.h"
#include "game/widgets/menu_screen.h"

namespace chainfall::game {

/// Rush, Classic and Powers, each with its high scores.
class CascadeScreen : public MenuScreen {
    Q_OBJECT

public:
    explicit CascadeScreen(PlayerData& player);

signals:
    void chosen(chainfall::game::Mode mode);

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    Button* addPlayButton(Mode mode, const char* name, const QString& text);
    QRectF cardOf(Mode mode) const;

    PlayerData& player_;
    Button* rush_;
    Button* classic_;
    Button* powers_;
};

} // namespace chainfall::game
