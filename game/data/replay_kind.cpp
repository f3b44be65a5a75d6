#include "game/data/replay_kind.h"

#include "model/cascade/modes.h"

namespace chainfall::game {

ReplayKind kindOf(const Replay& replay)
{
    const auto* solo = std::get_if<SoloPlay>(&replay.play);
    if (!solo) {
        return ReplayKind::Versus;
    }
    const Level& level = solo->level;
    if (level.id == "powers" && playedPartOf(level) == playedPartOf(cascade::powersLevel())) {
        return ReplayKind::Cascade;
    }
    // A pack may use a mode's id, but the other modes have no board of their own or limit of moves.
    if (level.board || level.limits.moves) {
        return ReplayKind::Puzzle;
    }
    if (level.rules == RuleSet::Cascade) {
        return level.id == "classic" || level.id.starts_with("rush-") ? ReplayKind::Cascade
                                                                      : ReplayKind::Puzzle;
    }
    return level.id == "endless" || level.id == "time-attack" ? ReplayKind::Arcade
                                                              : ReplayKind::Puzzle;
}

} // namespace chainfall::game
