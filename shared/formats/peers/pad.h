#pragma once

// Panel Attack's pad and cursor, for reading its recordings and for making them.

#include "model/script.h"

#include <span>

namespace chainfall::peers {

/// Where the cursor of a puzzle starts, unless it says otherwise.
inline constexpr Cell usualPanelCursor{2, 6};

/// A symbol for each state of the buttons.
inline constexpr std::string_view padSymbols =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz1234567890+/";

enum Button { Right = 1, Left = 2, Down = 4, Up = 8, SwapButton = 16, RaiseButton = 32 };

struct PadRun {
    int buttons = 0;
    int frames = 1;
};

/// Plays a level with a pad, as Panel Attack would, and notes the moves that are accepted.
class PadPlayer {
public:
    explicit PadPlayer(const Level& level);

    const Game& game() const { return game_; }
    const Moves& moves() const { return moves_; }
    Cell cursor() const { return cursor_; }
    int frames() const { return frame_; }

    /// Plays until the runs or the game end, or it has played `mostFrames` in all.
    void play(std::span<const PadRun> runs, std::int64_t mostFrames);
    void playFrame(int buttons);

private:
    bool beginsNow(int buttons, std::optional<Swap> asked) const;
    /// Returns whether a swap began.
    bool runTick(std::optional<Swap> asked, bool raiseIsHeld);
    void steer(int buttons);
    void moveCursor(Cell to) { cursor_ = stack::cursorArea.nearestTo(to); }

    Game game_;
    Moves moves_;
    Cell cursor_;
    std::optional<Swap> pressedSwap_;
    int direction_ = -1;
    int framesHeld_ = 0;
    int frame_ = 0;
};

} // namespace chainfall::peers
