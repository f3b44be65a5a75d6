#pragma once

#include "game/training/coached_view.h"

namespace chainfall::game {

/// Plays one exercise from the player's own game. It is not rated.
class ChanceView final : public CoachedView {
    Q_OBJECT

public:
    ChanceView(const Needs& needs, const solver::Exercise& exercise, Heading heading);

protected:
    Heading heading() const override { return heading_; }
    void noteDecision(bool /*isSolved*/) override { }

private:
    Heading heading_;
};

} // namespace chainfall::game
