#include "model/replay.h"

#include "model/input_source.h"

#include <algorithm>

namespace chainfall {
namespace {

constexpr int leastTicksBetweenCopies = 10 * ticksPerSecond;
constexpr int mostCopies = 256;

PlayerResult playerResultOf(const Game& game)
{
    return {game.tally().score, game.tally().bestChain, game.tally().bestCombo};
}

Events stepSolo(Game& game, const Input& input)
{
    // A level that waits counts as settled, so its first swap must find it waiting, as it did.
    if (!game.waitsForInput() || !input.swap || !game.accepts(*input.swap)) {
        game.begin();
    }
    return game.step(input);
}

} // namespace

int rulesVersionOf(const Replay& replay, const RulesVersions& versions)
{
    const auto* solo = std::get_if<SoloPlay>(&replay.play);
    return solo ? versions.of(solo->level.rules) : versions.ofVersus();
}

ReplayResult resultOf(const Game& game)
{
    const Ending ending = game.outcome() == Outcome::Won ? Ending::Won : Ending::Lost;
    return {game.isOver() ? ending : Ending::GivenUp, game.tick(), {playerResultOf(game)}};
}

ReplayResult resultOf(const Duel& duel)
{
    constexpr std::array endings{Ending::GivenUp, Ending::Won, Ending::Lost, Ending::Draw};
    return {endings[static_cast<std::size_t>(duel.result())],
            duel.tick(),
            {playerResultOf(duel.game(0)), playerResultOf(duel.game(1))}};
}

Replay replayOf(const Game& game, Moves moves)
{
    return {SoloPlay{game.level(), game.seed(), std::move(moves)}, resultOf(game)};
}

Replay replayOf(const Duel& duel, PerPlayer<Moves> moves)
{
    return {DuelPlay{duel.setup(), std::move(moves)}, resultOf(duel)};
}

PerPlayer<Events> stepAndRecord(Duel& duel, const PerPlayer<Input>& inputs, PerPlayer<Moves>& moves)
{
    const DuelStep step = stepDuel(duel, inputs);
    record(step, moves);
    return step.events;
}

Playback::State Playback::startOf(const Replay& replay)
{
    if (const auto* solo = std::get_if<SoloPlay>(&replay.play)) {
        Game game(solo->level, solo->seed);
        if (game.countdown() > 0) {
            game.begin();
        }
        return game;
    }
    Duel duel(std::get<DuelPlay>(replay.play).setup);
    duel.begin();
    return duel;
}

Playback::Playback(Replay replay)
    : replay_(std::move(replay))
    , now_(startOf(replay_))
    , ticksBetweenCopies_(std::max(leastTicksBetweenCopies, length() / mostCopies + 1))
    , copies_{now_}
{
}

const Game& Playback::game(int player) const
{
    return duel() ? duel()->game(player) : std::get<Game>(now_);
}

const Moves& Playback::movesOf(int player) const
{
    const auto* solo = std::get_if<SoloPlay>(&replay_.play);
    return solo ? solo->moves : std::get<DuelPlay>(replay_.play).moves[player];
}

bool Playback::atEnd() const
{
    return tick() >= std::min(length(), latestTick)
           || (duel() ? duel()->isOver() : game().isOver());
}

PerPlayer<Events> Playback::step()
{
    PerPlayer<Events> events;
    if (atEnd()) {
        return events;
    }
    RecordedInput first(movesOf(0));
    if (auto* round = std::get_if<Duel>(&now_)) {
        RecordedInput second(movesOf(1));
        events = stepDuel(*round, first, second).events;
    } else {
        events[0] = stepSolo(std::get<Game>(now_), first.takeInput(game()));
    }
    if (tick() == std::ssize(copies_) * ticksBetweenCopies_) {
        copies_.push_back(now_);
    }
    return events;
}

void Playback::seek(int tick)
{
    const int lastCopy = static_cast<int>(copies_.size()) - 1;
    const int copy = std::clamp(tick / ticksBetweenCopies_, 0, lastCopy);
    if (tick < this->tick() || copy * ticksBetweenCopies_ > this->tick()) {
        now_ = copies_[copy];
    }
    while (this->tick() < tick && !atEnd()) {
        step();
    }
}

ReplayResult replayedResult(const Replay& replay)
{
    Playback playback(replay);
    playback.seek(playback.length());
    return playback.duel() ? resultOf(*playback.duel()) : resultOf(playback.game());
}

} // namespace chainfall
