#pragma once

#include "game/data/setup.h"
#include "game/pads/gamepads.h"
#include "game/widgets/chooser.h"
#include "game/widgets/menu_screen.h"

namespace chainfall::game {

/// Chooses who plays each well of a match.
class VersusScreen : public MenuScreen {
    Q_OBJECT

public:
    VersusScreen(const Setup& setup, const Gamepads& pads);

    /// Why the match cannot start; empty if it can.
    QString obstacle() const;

signals:
    void chosen(const chainfall::game::Setup& setup);
    void onlineWanted();

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    struct Choosers {
        Chooser* device;
        Chooser* strength;
        Chooser* tempo;
    };

    Choosers addChoosers(const QString& prefix, const Side& side);
    Setup setup() const;
    QRectF cardAt(int index) const;
    void refresh();

    const Gamepads& pads_;
    std::array<Choosers, 2> sides_;
    Action* start_;
    Button* startButton_;
    Button* onlineButton_;
};

} // namespace chainfall::game
