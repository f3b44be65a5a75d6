#include "model/versus.h"

#include "model/stack/modes.h"

namespace chainfall {
namespace {

int blocksForShock(const Level& level)
{
    return 12 + 3 * (level.tempo - 1);
}

int shockBlocksIn(const Match& match, const Game& game)
{
    int count = 0;
    for (const Cell cell : stack::visibleArea) {
        count += match.cells.contains(cell) && game.blockAt(cell) == Color::Shock ? 1 : 0;
    }
    return count;
}

} // namespace

Duel::Side Duel::sideFor(const DuelSetup& setup, int player)
{
    return {Game(stack::versusLevel(setup.tempos[player], setup.tempos[1 - player]), setup.seed)};
}

Duel::Duel(const DuelSetup& setup) : setup_(setup), sides_{sideFor(setup, 0), sideFor(setup, 1)} { }

PerPlayer<Events> Duel::step(const Input& first, const Input& second)
{
    if (isOver()) {
        return {};
    }
    const PerPlayer<Events> events{sides_[0].step(first), sides_[1].step(second)};
    sides_[0].attack(sides_[1], events[0], setup_.transit);
    sides_[1].attack(sides_[0], events[1], setup_.transit);
    return events;
}

void Duel::begin()
{
    for (Side& side : sides_) {
        side.game.begin();
    }
}

DuelResult Duel::result() const
{
    if (game(0).isOver()) {
        return game(1).isOver() ? DuelResult::Draw : DuelResult::SecondWins;
    }
    return game(1).isOver() ? DuelResult::FirstWins : DuelResult::Open;
}

/// At most one slab drops in a tick, so the game needs to know only the head of the queue.
Events Duel::Side::step(const Input& input)
{
    incoming.queueDue(game.tick() + 1);
    const stack::IncomingSlab* next = incoming.nextToDrop();
    if (next) {
        game.offerSlab({next->width, next->height, next->kind});
    }
    const Events events = game.step(input);
    if (next && !game.stack().drops().hasOffer()) {
        incoming.removeDropped();
    }

    blocksTowardsShock += events.popped.size();
    for (const int price = blocksForShock(game.level()); blocksTowardsShock >= price;) {
        blocksTowardsShock -= price;
        game.addShockBlock();
    }
    return events;
}

void Duel::Side::attack(Side& rival, const Events& events, int transit) const
{
    if (events.match) {
        rival.incoming.earn(*events.match, shockBlocksIn(*events.match, game), game.tick());
    }
    if (game.stack().chainCounter() == 0) {
        rival.incoming.endChain(transit > 0 ? game.tick() + transit : 0);
    }
}

DuelSetup BestOfThree::nextRound() const
{
    return {setup_.tempos, rounds_ == 0 ? setup_.seed : scramble(setup_.seed + rounds_),
            setup_.transit};
}

void BestOfThree::record(DuelResult round)
{
    CHAINFALL_EXPECT(round != DuelResult::Open && !isOver());
    ++rounds_;
    wins_[0] += round == DuelResult::FirstWins ? 1 : 0;
    wins_[1] += round == DuelResult::SecondWins ? 1 : 0;
}

std::optional<int> BestOfThree::winner() const
{
    for (const int player : {0, 1}) {
        if (wins_[player] >= winsNeeded) {
            return player;
        }
    }
    return std::nullopt;
}

} // namespace chainfall
