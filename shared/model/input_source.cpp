#include "model/input_source.h"

#include <algorithm>

namespace chainfall {

Input RecordedInput::takeInput(const Game& game)
{
    const int tick = game.countdown() > 0 ? 0 : game.tick() + 1;
    const auto tickOf = [](const Move& move) { return move.tick.value_or(0); };
    Input input;
    for (auto move = std::ranges::lower_bound(moves_, tick, {}, tickOf);
         move != moves_.end() && move->tick == tick; ++move) {
        if (move->swap) {
            input.swap = move->swap;
        } else {
            input.raise = true;
        }
    }
    return input;
}

DuelStep stepDuel(Duel& duel, const PerPlayer<Input>& inputs)
{
    const int tickBefore = duel.tick();
    const PerPlayer<Events> events = duel.step(inputs[0], inputs[1]);
    return {inputs, events, duel.tick() > tickBefore ? std::optional(duel.tick()) : std::nullopt};
}

DuelStep stepDuel(Duel& duel, InputSource& first, InputSource& second)
{
    const DuelStep step =
        stepDuel(duel, {first.takeInput(duel.game(0)), second.takeInput(duel.game(1))});
    first.observe(step.events[0], duel.game(0));
    second.observe(step.events[1], duel.game(1));
    return step;
}

void record(const DuelStep& step, PerPlayer<Moves>& moves)
{
    for (const int player : {0, 1}) {
        if (step.events[player].swapped) {
            moves[player].push_back({step.events[player].swapped, step.tick});
        }
        if (step.inputs[player].raise && step.tick) {
            moves[player].push_back({std::nullopt, step.tick});
        }
    }
}

} // namespace chainfall
