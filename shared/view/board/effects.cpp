#include "view/board/effects.h"

#include "options/options.h"

#include <numbers>

namespace chainfall {
namespace {

constexpr int squashTicks = 10;

int slotOf(Cell cell)
{
    return cell.row * CellSet::bounds.width + cell.column;
}

/// From 0 up to 1 and back, as `progress` goes from 0 to 1.
qreal thereAndBack(qreal progress)
{
    return std::sin(std::numbers::pi * std::clamp(progress, 0.0, 1.0));
}

bool canMove(const Game& game, Swap swap)
{
    const auto isFree = [&board = game.cascade().board()](Cell cell) {
        return board.exists(cell) && !board.at(cell).isFixed();
    };
    return isFree(swap.first) && isFree(swap.second);
}

} // namespace

void Effects::advance(const Events& events, const Game& game)
{
    ageAll();
    follow(events, game);
}

void Effects::follow(const Events& events, const Game& game)
{
    followRise(game);
    if (game.level().rules == RuleSet::Cascade) {
        notePieces(events.pieces, game);
    }
    if (events.refused) {
        // A Cascade swap that lines up nothing slides all the way there and back.
        const bool slides = game.level().swaps == Swaps::Matching && canMove(game, *events.refused);
        nudge_ = Nudge{*events.refused, slides ? 0.95 : 0.14, slides ? 20 : 10, age_};
    }
    if (events.swapped || events.rowEntered) {
        nudge_.reset();
    }
    if (events.slabCellsLanded > 0 && !options().reducedMotion) {
        shakeTicks_ = std::min(14 + events.slabCellsLanded, 30);
    }
    constexpr int mostBursts = 16;
    const int popsForBurst = 1 + (events.popped.size() - 1) / mostBursts;
    int pops = 0;
    for (const Cell cell : playAreaOf(game.level())) {
        if (events.popped.contains(cell) && pops++ % popsForBurst == 0) {
            particles_.burst(rectOf(cell).center(), matchedColors_[slotOf(cell)], 10, 0.095);
        }
        if (events.landed.contains(cell) && events.landed.size() <= mostBlocksToStretch) {
            squashes_.push_back({cell, age_});
        }
    }
    if (events.match) {
        noteMatch(*events.match, game);
    }
}

void Effects::celebrate(Area board)
{
    constexpr int fountains = 7;
    const QRectF box = rectOf(board);
    for (int fountain = 0; fountain < fountains; ++fountain) {
        const QPointF center(box.left() + box.width() * (fountain + 0.5) / fountains,
                             box.center().y() + fountain * 2 % 3 - 1);
        particles_.burst(center, nthColor(fountain), 16, 0.18);
    }
}

bool Effects::isActive() const
{
    const bool isWarming = warmTicks_ > 0 && warmTicks_ < ticksToWarm;
    return particles_.count() > 0 || !badges_.texts().isEmpty() || !squashes_.empty() || nudge_
           || shakeTicks_ > 0 || isWarming;
}

QRectF Effects::boxOf(Cell cell, qreal fraction) const
{
    QRectF box = rectOf(cell);
    if (nudge_ && (cell == nudge_->swap.first || cell == nudge_->swap.second)) {
        const Cell other = cell == nudge_->swap.first ? nudge_->swap.second : nudge_->swap.first;
        box.translate((rectOf(other).center() - box.center()) * nudgeOffset(fraction));
    }
    if (const auto squash = std::ranges::find(squashes_, cell, &Squash::cell);
        squash != squashes_.end()) {
        const qreal depth = 0.13 * thereAndBack((age_ - squash->born + fraction) / squashTicks);
        box.adjust(-depth / 4, depth, depth / 4, 0);
    }
    return box;
}

qreal Effects::shake() const
{
    return 0.006 * shakeTicks_ * std::sin(shakeTicks_ * 1.3);
}

void Effects::paint(CellPainter& painter, qreal fraction) const
{
    particles_.paint(painter, fraction);
    badges_.paint(painter, fraction);
}

void Effects::ageAll()
{
    ++age_;
    shakeTicks_ = std::max(0, shakeTicks_ - 1);
    particles_.age();
    badges_.age();
    std::erase_if(squashes_,
                  [&](const Squash& squash) { return age_ - squash.born >= squashTicks; });
    if (nudge_ && age_ - nudge_->born >= nudge_->length) {
        nudge_.reset();
    }
}

void Effects::noteMatch(const Match& match, const Game& game)
{
    QRectF bounds;
    match.cells.forEach([&](Cell cell) {
        matchedColors_[slotOf(cell)] = game.blockAt(cell);
        bounds |= rectOf(cell);
    });
    if (!match.cells.empty()) {
        badges_.add(match, bounds, game.level());
    }
    if (game.level().rules == RuleSet::Cascade) {
        const cascade::Clearing& clearing = game.cascade().clearing();
        clearing.cracked.forEach(
            [&](Cell cell) { matchedColors_[slotOf(cell)] = game.blockAt(cell); });
        if (!options().reducedMotion && (clearing.isPair || !clearing.caught.fired.bombs.empty())) {
            shakeTicks_ = clearing.isPair ? 36 : 16;
        }
    }
}

void Effects::notePieces(const PieceEvents& events, const Game& game)
{
    const auto burst = [this](Cell cell, Color color, qreal speed) {
        particles_.burst(rectOf(cell).center(), color, 8, speed);
    };
    events.cracked.forEach([&](Cell cell) { burst(cell, matchedColors_[slotOf(cell)], 0.12); });
    events.unlocked.forEach([&](Cell cell) { burst(cell, Color::Stone, 0.13); });
    events.made.forEach([&](Cell cell) { burst(cell, Color::Prism, 0.06); });
    if (events.acornsLeave) {
        game.cascade().involved().forEach([&](Cell cell) { burst(cell, Color::Yellow, 0.14); });
    }
}

void Effects::followRise(const Game& game)
{
    if (game.level().rise) {
        const int stopTime = game.stack().riser().stopTime();
        fullStopTime_ = stopTime == 0 ? 0 : std::max(fullStopTime_, stopTime);
        warmTicks_ = std::clamp(warmTicks_ + (game.isInDanger() ? 1 : -1), 0, ticksToWarm);
    }
}

qreal Effects::nudgeOffset(qreal fraction) const
{
    return nudge_->distance * thereAndBack((age_ - nudge_->born + fraction) / nudge_->length);
}

} // namespace chainfall
