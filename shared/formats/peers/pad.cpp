#include "formats/peers/pad.h"

#include <algorithm>
#include <utility>

namespace chainfall::peers {

PadPlayer::PadPlayer(const Level& level)
    : game_(repeatableGame(level))
    , cursor_(level.cursor.value_or(usualPanelCursor))
{
    game_.begin();
}

void PadPlayer::play(std::span<const PadRun> runs, std::int64_t mostFrames)
{
    for (const PadRun& run : runs) {
        for (int frame = 0; frame < run.frames && !game_.isOver() && frame_ < mostFrames; ++frame) {
            playFrame(run.buttons);
        }
    }
}

void PadPlayer::playFrame(int buttons)
{
    const std::optional<Swap> asked = std::exchange(pressedSwap_, std::nullopt);
    bool swapBegan = false;
    if (game_.tick() > 0 || beginsNow(buttons, asked)) {
        swapBegan = runTick(asked, (buttons & RaiseButton) != 0);
    }
    steer(buttons);
    if ((buttons & SwapButton) != 0 && !swapBegan) {
        pressedSwap_ = Swap::rightOf(cursor_);
    }
    ++frame_;
}

bool PadPlayer::beginsNow(int buttons, std::optional<Swap> asked) const
{
    constexpr int countdownFrames = 188;
    switch (game_.level().start) {
    case Start::Countdown:
        return frame_ >= countdownFrames;
    case Start::FirstInput:
        return buttons != 0;
    case Start::FirstSwap:
        return asked && game_.accepts(*asked);
    case Start::Now:
        break;
    }
    return true;
}

bool PadPlayer::runTick(std::optional<Swap> asked, bool raiseIsHeld)
{
    const bool raise = raiseIsHeld && game_.level().rise && !game_.stack().riser().raising();
    const Events events = game_.step({.swap = asked, .raise = raise});
    if (raise) {
        moves_.push_back({.tick = game_.tick()});
    }
    if (events.swapped) {
        moves_.push_back({events.swapped, game_.tick()});
    }
    if (events.rowEntered) {
        moveCursor(cursor_.above());
    }
    return events.swapped.has_value();
}

void PadPlayer::steer(int buttons)
{
    constexpr int framesBeforeRepeat = 10;
    constexpr std::array byPriority{Up, Down, Left, Right};
    const auto index =
        std::ranges::find_if(byPriority, [&](Button way) { return (buttons & way) != 0; })
        - byPriority.begin();
    framesHeld_ = index == direction_ ? framesHeld_ + 1 : 0;
    direction_ = static_cast<int>(index);
    if (framesHeld_ == 0 || framesHeld_ >= framesBeforeRepeat) {
        const std::array steps{cursor_.above(), cursor_.below(), cursor_.left(), cursor_.right(),
                               cursor_};
        moveCursor(steps[index]);
    }
}

} // namespace chainfall::peers
