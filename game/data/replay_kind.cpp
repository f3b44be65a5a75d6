#include "game/data/replay_kind.h"

namespace chainfall::game {

ReplayKind kindOf(const Replay& replay)
{
    const auto* solo = std::get_if<SoloPlay>(&replay.play);
    if (!solo) {
        return ReplayKind::Versus;
    }
    // A pack may use a mode's id, but a mode has neither a board of its own nor a limit of moves.
    const Level& level = solo->level;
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
