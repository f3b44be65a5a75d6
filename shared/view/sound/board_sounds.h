#pragma once

#include "model/game.h"
#include "view/sound/speaker.h"

#include <array>
#include <vector>

namespace chainfall {

/// Says what one board sounds like. Assign a fresh one after an undo or a restart.
class BoardSounds {
public:
    explicit BoardSounds(float pan = 0) : pan_(pan) { }

    /// Call after every tick, with that tick's events.
    std::vector<Cue> follow(const Events& events, const Game& game);

private:
    void add(Sound sound, int step = 0, float delay = 0);
    void addThoseThatHappened(std::initializer_list<std::pair<bool, Sound>> sounds);
    void followMoves(const Events& events);
    void followMatch(const Match& match);
    void followStackPops(const Events& events, const stack::Well& well);
    void followStopTime(const Events& events, const Game& game);
    void followCascadePops(const CellSet& popped);
    void followPieces(const Events& events, const cascade::Rules& rules);
    void followUncovering(const Game& game);
    void followClocks(const Game& game);

    float pan_;
    std::vector<Cue> cues_;
    int chainStep_ = 0;
    /// The step at which each clearing block of a well will pop. Several matches can clear at once.
    std::array<std::array<int, stack::columns>, stack::visibleRows> popSteps_ = {};
    CellSet uncovered_;
    int stopTime_ = 0;
    int countdownSeconds_ = 0;
    int secondsLeft_ = 0;
};

} // namespace chainfall
