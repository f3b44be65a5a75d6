#include "view/input/controls.h"

#include "options/options.h"
#include "view/art/cell_painter.h"

namespace chainfall {

std::unique_ptr<Controls> Controls::forLevel(const Level& level)
{
    return level.rules == RuleSet::Stack ? makeStackControls(level) : makeCascadeControls(level);
}

void Controls::press(QPointF point, const Game& game)
{
    const Cell cell = cellAt(point);
    stirred_ = true;
    showsCursor_ = false;
    if (game.level().rise && board_.rowAt(-1).contains(cell)) {
        raising_ = true;
    }
    if (!board_.contains(cell)) {
        selected_.reset();
        return;
    }
    clickStart_ = point;
    if (const auto color = grippable(cell, game)) {
        const QPointF center = rectOf(cell).center();
        grip_ = Grip{cell, *color, center - point, center};
        lift_ = Lift{cell, center};
    }
}

void Controls::drag(QPointF point)
{
    constexpr qreal clickSlack = 0.35;
    if (clickStart_ && (point - *clickStart_).manhattanLength() > clickSlack) {
        clickStart_.reset();
        selected_.reset();
    }
    if (grip_ && !grip_->released) {
        grip_->target = point + grip_->offset;
    }
}

void Controls::release(QPointF point, const Game& game)
{
    drag(point);
    if (grip_) {
        grip_->released = true;
    }
    if (const auto start = std::exchange(clickStart_, std::nullopt)) {
        const Cell cell = cellAt(*start);
        letGo();
        choose(cell);
        if (selected_ == cell && !grippable(cell, game)) {
            selected_.reset();
        }
    }
}

void Controls::moveCursor(int columns, int rows)
{
    stirred_ = true;
    showsCursor_ = true;
    const Area moved = cursor_.movedBy(columns, rows);
    if (board_.contains(moved) && !takeArrow(moved.at)) {
        cursor_ = moved;
    }
}

void Controls::obey(const Order& order)
{
    const Command command = order.slot.command;
    if (command == Command::Raise) {
        raiseHeldFor_ = order.pressed ? std::optional(0) : std::nullopt;
    } else if (isDirection(command) && order.pressed) {
        directions_.press(command);
    } else {
        directions_.release(command);
    }
    if (order.pressed) {
        perform(command);
    }
}

void Controls::perform(Command command)
{
    switch (command) {
    case Command::Left:
        return moveCursor(-1, 0);
    case Command::Right:
        return moveCursor(1, 0);
    case Command::Up:
        return moveCursor(0, 1);
    case Command::Down:
        return moveCursor(0, -1);
    case Command::Act:
        stirred_ = true;
        showsCursor_ = true;
        return pressActionKey();
    default:
        raising_ = true;
    }
}

void Controls::choose(Cell cell)
{
    const std::optional<Cell> before = std::exchange(selected_, std::nullopt);
    const std::optional<Swap> swap = before ? Swap::between(*before, cell) : std::nullopt;
    if (swap && areSwapNeighbors(*swap)) {
        request(*swap);
        putCursorAt(cursor_.width == 1 ? cell : swap->first);
    } else if (before != cell) {
        selected_ = cell;
    }
}

Input Controls::takeInput(const Game& game)
{
    // A tap raises one row; a longer press goes on raising.
    constexpr int tapTicks = 12;
    if (raiseHeldFor_ && ++*raiseHeldFor_ >= tapTicks && *raiseHeldFor_ % 3 == 0) {
        raising_ = true;
    }
    if (const auto direction = directions_.tick(options().repeat)) {
        perform(*direction);
    }
    return {takeSwap(game), std::exchange(raising_, false), std::exchange(stirred_, false)};
}

std::optional<Swap> Controls::takeSwap(const Game& game)
{
    if (const std::optional<Grip> grip = requests_.empty() ? grip_ : std::nullopt) {
        if (const std::optional<Swap> pulled = pull(*grip, game)) {
            request(*pulled);
        }
    }
    if (game.isOver()) {
        requests_.clear();
    }
    if (requests_.empty() || (!timeCounts(game.level()) && !game.ready())) {
        return std::nullopt;
    }
    const Swap swap = requests_.front();
    requests_.pop_front();
    return swap;
}

void Controls::observe(const Events& events, const Game& game)
{
    if (events.swapped) {
        followSwap(*events.swapped);
    }
    if (events.rowEntered) {
        followRise();
    }
    // Where swaps wait for a settled board, a drag that went on after a clear would come as a
    // surprise.
    if (grip_ && grip_->hasSwapped && events.match && game.level().swaps == Swaps::Settled) {
        letGo();
    }
    if (grip_ && (game.isOver() || grippable(grip_->cell, game) != grip_->color)) {
        letGo();
    }
    if (selected_ && !grippable(*selected_, game) && game.settled()) {
        selected_.reset();
    }
    easeLift(game);
}

void Controls::reset()
{
    selected_.reset();
    clickStart_.reset();
    grip_.reset();
    lift_.reset();
    requests_.clear();
    raising_ = false;
    releaseAll();
}

void Controls::releaseAll()
{
    directions_ = {};
    raiseHeldFor_.reset();
}

bool Controls::isBusy() const
{
    const bool isHeld = !directions_.isEmpty() || raiseHeldFor_;
    return isHeld || !requests_.empty() || raising_ || stirred_ || lift_;
}

Pointing Controls::pointing() const
{
    return {showsCursor_ ? std::optional(cursor_) : std::nullopt,
            selected_,
            lift_,
            grip_.has_value(),
            {requests_.begin(), requests_.end()}};
}

void Controls::followSwap(Swap swap)
{
    const auto follow = [&](Cell& cell) {
        if (cell == swap.first || cell == swap.second) {
            cell = cell == swap.first ? swap.second : swap.first;
        }
    };
    if (grip_) {
        grip_->hasSwapped = grip_->cell == swap.first || grip_->cell == swap.second;
        follow(grip_->cell);
    }
    if (lift_) {
        follow(lift_->cell);
    }
    if (!showsCursor_) {
        putCursorAt(swap.first);
    }
}

/// Whatever points at a block goes up with it.
void Controls::followRise()
{
    putCursorAt(cursor_.at.above());
    if (selected_) {
        selected_ = selected_->above();
    }
    if (grip_) {
        grip_->cell = grip_->cell.above();
    }
    if (lift_) {
        lift_->cell = lift_->cell.above();
        lift_->center.ry() -= 1;
    }
    for (Swap& swap : requests_) {
        swap = {swap.first.above(), swap.second.above()};
    }
}

void Controls::easeLift(const Game& game)
{
    if (!lift_) {
        return;
    }
    constexpr qreal liftedSize = 1.2;
    const qreal pace = grip_ ? 0.7 : 0.4;
    const QPointF home = grip_ ? reach(*grip_, game) : rectOf(lift_->cell).center();
    lift_->center += (home - lift_->center) * pace;
    lift_->size += ((grip_ ? liftedSize : 1) - lift_->size) * pace;
    if (!grip_ && (home - lift_->center).manhattanLength() + lift_->size < 1.02) {
        lift_.reset();
    }
}

void Controls::putCursorAt(Cell cell)
{
    cursor_.at = Area{{0, 0}, board_.width - cursor_.width + 1, board_.height}.nearestTo(cell);
}

} // namespace chainfall
