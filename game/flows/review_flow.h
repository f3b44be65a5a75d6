#pragma once

#include "game/flows/replay_flow.h"
#include "game/flows/training_flow.h"

namespace chainfall::game {

/// From a game to the chances that were missed in it, and on from each. All of it lies over the
/// screen that it was asked from, so a match can go on afterwards.
class ReviewFlow : public QObject {
    Q_OBJECT

public:
    ReviewFlow(const Lobby& lobby, TrainingFlow& training, ReplayFlow& replays)
        : lobby_(lobby)
        , training_(training)
        , replays_(replays)
    {
    }

    void review(const Replay& replay, int player);

private:
    const Lobby& lobby_;
    TrainingFlow& training_;
    ReplayFlow& replays_;
};

} // namespace chainfall::game
