#pragma once

// Where a player's input comes from, and a duel's tick apart from all that is done with it.

#include "model/versus.h"

#include <span>

namespace chainfall {

/// Whoever or whatever plays one game: hands on keys, a computer player, a recording.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// The input for the game's next step. It is asked once before each.
    virtual Input takeInput(const Game& game) = 0;
    /// What came of it.
    virtual void observe(const Events& /*events*/, const Game& /*game*/) { }
};

/// Timed moves, in order. It keeps no place in them, so it can be asked about any tick.
class RecordedInput final : public InputSource {
public:
    explicit RecordedInput(std::span<const Move> moves) : moves_(moves) { }

    Input takeInput(const Game& game) override;

private:
    std::span<const Move> moves_;
};

/// What went into one step of a duel, and what came out.
struct DuelStep {
    PerPlayer<Input> inputs;
    PerPlayer<Events> events;
    std::optional<int> tick; ///< None in the countdown, or after the end.
};

/// These show, sound and record nothing.
DuelStep stepDuel(Duel& duel, const PerPlayer<Input>& inputs);
DuelStep stepDuel(Duel& duel, InputSource& first, InputSource& second);

/// Adds the swaps and raises that a replay needs.
void record(const DuelStep& step, PerPlayer<Moves>& moves);

} // namespace chainfall
