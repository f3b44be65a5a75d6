#pragma once

#include "game/data/player_data.h"
#include "game/widgets/menu_screen.h"
#include "view/ui/banner.h"

namespace chainfall::game {

/// The rating over time, strength by technique, totals, and the record against the computer.
class ProfileScreen : public MenuScreen {
    Q_OBJECT

public:
    explicit ProfileScreen(const PlayerData& player);

signals:
    void trainingWanted(chainfall::solver::Technique technique);

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    QList<Figure> totalsOf(const PlayerData& player) const;
    QList<Figure> rivals() const;

    TrainingRecord record_;
    QList<Figure> totals_;
    Button* train_;
    QRectF ratingCard_;
    QRectF totalsCard_;
    QRectF rivalsCard_;
    QRectF techniqueCard_;
};

} // namespace chainfall::game
