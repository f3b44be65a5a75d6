#include "formats/peers/recorder.h"

#include "formats/peers/pad.h"

namespace chainfall::peers {
namespace {

constexpr int longestPause = 30 * ticksPerSecond;

/// A move, and the game in which it was made.
struct Cue {
    Move move;
    std::vector<std::string> picture;
    int rowsRisen = 0;
};

std::vector<Cue> cuesOf(const Level& level, const Moves& moves)
{
    std::vector<Cue> cues;
    Game game = repeatableGame(level);
    for (const Move& move : moves) {
        Script script({move});
        Input input;
        while (!game.isOver() && game.tick() < latestTick) {
            input = script.next(game);
            if (script.finished()) {
                break;
            }
            game.step();
        }
        if (!move.swap || game.accepts(*move.swap)) {
            cues.push_back({move, game.picture(), game.tally().rows});
        }
        game.step(input);
    }
    return cues;
}

/// A game that is being recorded. A copy is a point to go back to.
class Take {
public:
    explicit Take(const Level& puzzle) : player_(puzzle) { }

    const PadPlayer& player() const { return player_; }
    const Game& game() const { return player_.game(); }

    void hold(int buttons, int frames = 1)
    {
        for (int frame = 0; frame < frames; ++frame) {
            player_.playFrame(buttons);
            if (runs_.empty() || runs_.back().buttons != buttons) {
                runs_.push_back({buttons, 0});
            }
            ++runs_.back().frames;
        }
    }

    /// Taps towards a cell, with `gap` frames between taps. Returns whether it was there already.
    bool steerTo(Cell cell, int gap)
    {
        const Cell at = player_.cursor();
        const Cell to = stack::cursorArea.nearestTo(cell);
        if (at == to) {
            return true;
        }
        const int along = to.column > at.column ? Right : Left;
        const int across = to.row > at.row ? Up : Down;
        const int last = runs_.empty() ? 0 : runs_.back().buttons;
        const int way =
            to.column != at.column && (last != along || to.row == at.row) ? along : across;
        hold(way == last ? 0 : way);
        hold(0, gap);
        return false;
    }

    std::string text() const
    {
        std::string symbols;
        for (const PadRun& run : runs_) {
            symbols += padSymbols[run.buttons] + std::to_string(run.frames);
        }
        return symbols;
    }

private:
    PadPlayer player_;
    std::vector<PadRun> runs_;
};

class Recorder {
public:
    enum class Timing { ByTick, ByPicture };

    Recorder(const Level& puzzle, std::span<const Cue> cues, Timing timing)
        : puzzle_(puzzle)
        , cues_(cues)
        , timing_(timing)
    {
        constexpr int framesBetweenTaps = 6; // So that a person can follow, where time is free.
        const auto isTimed = [](const Cue& cue) { return cue.move.tick.has_value(); };
        gap_ = std::ranges::any_of(cues, isTimed) ? 0 : framesBetweenTaps;
    }

    std::string record() { return goOn(Take(puzzle_), 0); }

private:
    bool isMoment(const Cue& cue, const Game& game) const
    {
        if (!cue.move.tick) {
            return game.ready() || (game.tick() == 0 && puzzle_.start == Start::FirstSwap);
        }
        if (timing_ == Timing::ByPicture && cue.move.swap) {
            return game.picture() == cue.picture;
        }
        return game.tick() + 1 >= *cue.move.tick || game.tick() == 0;
    }

    /// The take after the cue's move, if that can be made now. A swap is asked for one frame after
    /// its press.
    std::optional<Take> afterMove(Take take, const Cue& cue) const
    {
        const std::size_t before = take.player().moves().size();
        take.hold(cue.move.swap ? SwapButton : 0);
        const bool isEarly = take.game().tick() == 0 && puzzle_.start != Start::FirstSwap;
        if (isEarly || !isMoment(cue, take.game())) {
            return std::nullopt;
        }
        take.hold(cue.move.swap ? 0 : RaiseButton);
        const bool isMade = !cue.move.swap || take.player().moves().size() > before;
        return isMade ? std::optional(std::move(take)) : std::nullopt;
    }

    std::string finish(Take take)
    {
        const bool mayWait = runsOnClock(puzzle_);
        for (int frame = 0; frame < longestPause && !take.game().isOver()
                            && (frame == 0 || mayWait || !take.game().ready());
             ++frame, --framesLeft_) {
            take.hold(0);
        }
        const bool isWin =
            take.game().outcome() == Outcome::Won && wins(puzzle_, take.player().moves());
        return isWin ? take.text() : std::string();
    }

    std::string goOn(Take take, std::size_t index)
    {
        if (index == cues_.size() || take.game().isOver()) {
            return finish(std::move(take));
        }
        const Cue& cue = cues_[index];
        int stillFrames = 0;
        for (; framesLeft_ > 0 && !take.game().isOver(); --framesLeft_) {
            const int rise = take.game().tally().rows - cue.rowsRisen;
            if (cue.move.swap
                && !take.steerTo({cue.move.swap->first.column, cue.move.swap->first.row + rise},
                                 gap_)) {
                continue;
            }
            if (std::optional<Take> next = afterMove(take, cue)) {
                std::string text = goOn(std::move(*next), index + 1);
                if (!text.empty() || timing_ == Timing::ByTick || !cue.move.tick) {
                    return text;
                }
            }
            const bool waitsForTick = timing_ == Timing::ByTick && !isMoment(cue, take.game());
            const bool countsDown = take.game().tick() == 0 && puzzle_.start == Start::Countdown;
            stillFrames = take.game().ready() && !waitsForTick && !countsDown ? stillFrames + 1 : 0;
            if (stillFrames > 2) {
                break;
            }
            take.hold(0);
        }
        return {};
    }

    const Level& puzzle_;
    std::span<const Cue> cues_;
    Timing timing_;
    int gap_ = 0;
    int framesLeft_ = 60'000;
};

} // namespace

std::string recordingOf(const Level& puzzle, const Level& model, const Moves& moves)
{
    constexpr std::size_t mostMoves = 200; // Each is a level of recursion.
    if (moves.size() > mostMoves) {
        return {};
    }
    const std::vector<Cue> cues = cuesOf(model, moves);
    const std::string text = Recorder(puzzle, cues, Recorder::Timing::ByTick).record();
    return text.empty() ? Recorder(puzzle, cues, Recorder::Timing::ByPicture).record() : text;
}

} // namespace chainfall::peers
