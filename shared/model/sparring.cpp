#include "model/sparring.h"

#include "model/stack/modes.h"

#include <algorithm>

namespace chainfall {
namespace {

using stack::IncomingSlab;

Attack attackOf(const IncomingSlab& slab, int tick)
{
    return {std::min(tick, latestTick), slab.width, slab.height, slab.kind};
}

/// Adds the slabs that join a well's drop queue at the duel's next tick, chains first.
void addSlabsDue(std::vector<Attack>& attacks, const Duel& duel, int target)
{
    const int tick = duel.tick() + 1;
    for (const bool chains : {true, false}) {
        for (const IncomingSlab& slab : duel.incoming(target)) {
            if (slab.stage == IncomingSlab::Stage::OnItsWay && slab.isFromChain == chains
                && slab.dueTick <= tick) {
                attacks.push_back(attackOf(slab, tick));
            }
        }
    }
}

} // namespace

Level sparringStage(std::vector<Attack> attacks, int period)
{
    Level level = stack::endlessLevel(Level().tempo);
    level.id.clear();
    level.garbageBreak = GarbageBreak::Row;
    std::ranges::stable_sort(attacks, {}, &Attack::tick);
    level.attacks = std::move(attacks);
    level.attacksRepeat = std::clamp(period, 1, latestTick);
    return level;
}

std::optional<Level> stageAgainst(const Replay& replay, int player)
{
    Playback playback(replay);
    if (!playback.duel()) {
        return std::nullopt;
    }
    const int target = 1 - player;
    std::vector<Attack> attacks;
    for (; !playback.atEnd(); playback.step()) {
        addSlabsDue(attacks, *playback.duel(), target);
    }
    int period = playback.tick();
    for (const IncomingSlab& slab : playback.duel()->incoming(target)) {
        if (slab.stage != IncomingSlab::Stage::Queued) {
            attacks.push_back(attackOf(slab, std::max(slab.dueTick, playback.tick() + 1)));
            period = std::max(period, attacks.back().tick);
        }
    }
    if (attacks.empty()) {
        return std::nullopt;
    }
    Level stage = sparringStage(std::move(attacks), period);
    stage.tempo = playback.game(target).level().tempo;
    stage.colors = playback.game(target).level().colors;
    stage.seed = playback.duel()->setup().seed;
    return stage;
}

} // namespace chainfall
