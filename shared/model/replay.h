#pragma once

// A replay is how a game began, the inputs, and the result that they gave (docs/formats.md).

#include "model/rules_version.h"
#include "model/versus.h"

namespace chainfall {

/// Stack's. Use rulesVersionOf() for a level or a replay.
inline constexpr int rulesVersion = rulesVersions.stack;

/// One game of either rule set. Every move has its tick, as `Session::moves` gives them.
struct SoloPlay {
    Level level;
    Seed seed = 0;
    Moves moves = {};

    bool operator==(const SoloPlay&) const = default;
};

/// One round of Versus.
struct DuelPlay {
    DuelSetup setup;
    PerPlayer<Moves> moves = {};
    PerPlayer<std::string> names = {}; ///< Plain text. Only online players have names.

    bool operator==(const DuelPlay&) const = default;
};

/// How a game ended. In a duel, `Won` and `Lost` speak of the first player.
enum class Ending { GivenUp, Won, Lost, Draw };

struct PlayerResult {
    int score = 0;
    int bestChain = 0;
    int bestCombo = 0;

    bool operator==(const PlayerResult&) const = default;
};

struct ReplayResult {
    Ending ending = Ending::GivenUp;
    int ticks = 0; ///< The last tick that was played.
    std::vector<PlayerResult> players = {}; ///< One, or two in a duel.

    bool operator==(const ReplayResult&) const = default;
};

struct Replay {
    std::variant<SoloPlay, DuelPlay> play;
    ReplayResult result = {};
    std::string title = {}; ///< Plain text, never markup.
    std::string date = {}; ///< Plain text; by custom ISO 8601, such as "2026-03-01T18:30:00Z".

    bool operator==(const Replay&) const = default;
};

int rulesVersionOf(const Replay& replay, const RulesVersions& versions = rulesVersions);

/// A game that is not over counts as given up at its present tick.
ReplayResult resultOf(const Game& game);
ReplayResult resultOf(const Duel& duel);

/// The replay of a game that these timed moves led to. Pass the game as it ended, not wound down.
Replay replayOf(const Game& game, Moves moves);
Replay replayOf(const Duel& duel, PerPlayer<Moves> moves);

/// Steps a duel, and adds to `moves` the swaps and raises that a replay needs.
PerPlayer<Events> stepAndRecord(Duel& duel, const PerPlayer<Input>& inputs,
                                PerPlayer<Moves>& moves);

/// Plays a replay, forwards by the tick or to any tick. It starts at tick 0 and has no countdown.
class Playback {
public:
    explicit Playback(Replay replay);

    const Replay& replay() const { return replay_; }
    int playerCount() const { return duel() ? 2 : 1; }
    /// A copy of it can be played on.
    const Game& game(int player = 0) const;
    /// Null for a solo game.
    const Duel* duel() const { return std::get_if<Duel>(&now_); }

    int tick() const { return game().tick(); }
    /// The recorded last tick.
    int length() const { return replay_.result.ticks; }
    /// At the last tick, or at an earlier end of the game if the replay is false.
    bool atEnd() const;

    /// Runs one tick, unless it is at the end. A solo game's events are the first.
    PerPlayer<Events> step();
    /// Goes back or forth, as near to the tick as the replay reaches. It starts from the nearest
    /// of a bounded number of copies that it has kept on its way.
    void seek(int tick);

private:
    using State = std::variant<Game, Duel>;

    static State startOf(const Replay& replay);
    const Moves& movesOf(int player) const;

    Replay replay_;
    State now_;
    int ticksBetweenCopies_;
    std::vector<State> copies_;
};

/// The result that the inputs really give by the recorded last tick. A true replay records it.
ReplayResult replayedResult(const Replay& replay);

inline bool verifies(const Replay& replay)
{
    return replayedResult(replay) == replay.result;
}

} // namespace chainfall
