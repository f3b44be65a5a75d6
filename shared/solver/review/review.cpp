#include "solver/review.h"

#include "model/script.h"
#include "solver/computer/diagram.h"
#include "solver/review/moments.h"

#include <algorithm>

namespace chainfall::solver {
namespace review {
namespace {

constexpr int mostSwaps = 3;

/// A chance that has yet to be proved.
struct Idea {
    const Moment* moment = nullptr;
    Chance::Kind kind = Chance::Kind::Chain;
    int size = 0;
    Moves moves = {};
    int worth = 0;
};

/// Nothing is worth anything unless it is much better than what the player made. Each swap costs.
Idea ideaOf(const Moment& moment, const Yield& possible, int swaps)
{
    const Yield& made = moment.made;
    Idea best{&moment};
    const auto consider = [&](Chance::Kind kind, int size, bool isMuchBetter, int gain) {
        const int worth = gain + 3 * (mostSwaps - swaps);
        if (isMuchBetter && worth > best.worth) {
            best = {&moment, kind, size, {}, worth};
        }
    };
    const int moreLinks = possible.chain - std::max(1, made.chain);
    const int moreBlocks = possible.combo - std::max(shortestLine, made.combo);
    consider(Chance::Kind::Chain, possible.chain, moreLinks >= 2, 4 * moreLinks);
    consider(Chance::Kind::Combo, possible.combo, moreBlocks >= 3 && made.chain < 3,
             2 * moreBlocks);
    consider(Chance::Kind::Break, possible.slabCells, possible.slabCells > 0 && made.slabCells == 0,
             10);
    return best;
}

/// Tries every few swaps of which only the last clears, roughly and quickly.
class Sifter {
public:
    explicit Sifter(const Moment& moment) : moment_(moment), best_{&moment} { }

    Idea run()
    {
        tryAfter(computer::Diagram(stack::authoredWell(moment_.seen), 0));
        return best_;
    }

private:
    void tryAfter(const computer::Diagram& diagram)
    {
        for (const Cell cell : Area{{0, 0}, stack::columns - 1, diagram.height()}) {
            if (diagram.at(cell).color == diagram.at(cell.right()).color) {
                continue;
            }
            computer::Diagram next = diagram;
            if (!next.swap(cell)) {
                continue;
            }
            swaps_.push_back(Swap::rightOf(cell));
            if (next.isClearing()) {
                note(next.playOut());
            } else if (std::ssize(swaps_) < mostSwaps && !couldComeEarlier()) {
                tryAfter(next);
            }
            swaps_.pop_back();
        }
    }

    /// Swaps in different columns give the same board in either order.
    bool couldComeEarlier() const
    {
        return swaps_.size() == 2 && swaps_[1].first.column < swaps_[0].first.column - 1;
    }

    void note(const computer::Forecast& forecast)
    {
        const Yield possible{forecast.chain,
                             forecast.chain == 1 ? forecast.comboBlocks + shortestLine : 0,
                             forecast.hitsSlab ? 1 : 0};
        if (Idea idea = ideaOf(moment_, possible, static_cast<int>(swaps_.size()));
            idea.worth > best_.worth) {
            idea.moves = untimed(swaps_);
            best_ = std::move(idea);
        }
    }

    const Moment& moment_;
    std::vector<Swap> swaps_;
    Idea best_;
};

/// The work of sifting grows with the cube of a board's height. Where boards are tall and seldom
/// in motion, only every so many moments are looked at.
std::size_t strideThrough(const std::vector<Moment>& moments, int ticks)
{
    constexpr std::int64_t workForTick = 12;
    constexpr int shortestGame = 60 * ticksPerSecond;
    std::int64_t work = 0;
    for (const Moment& moment : moments) {
        const std::int64_t height = moment.seen.board->height();
        work += height * height * height;
    }
    return 1 + work / (workForTick * std::max(ticks, shortestGame));
}

Level puzzleOf(const Idea& idea)
{
    Level level = idea.moment->seen;
    level.limits.moves = swapCount(idea.moves);
    if (idea.kind == Chance::Kind::Chain) {
        level.goal.chain = idea.size;
    } else if (idea.kind == Chance::Kind::Combo) {
        level.goal.combo = idea.size;
    } else {
        level.goal.garbage = GarbageGoal::Hit;
    }
    return level;
}

/// What the real rules make of the idea's moves. It may be less than was hoped, or more.
Idea playedOut(const Idea& hope)
{
    Yield possible;
    for (const WalkedMove& move : walkThrough(repeatableGame(hope.moment->seen), hope.moves)) {
        for (const Clear& clear : move.clears) {
            possible.add(clear.match);
        }
    }
    Idea idea = ideaOf(*hope.moment, possible, swapCount(hope.moves));
    idea.moves = hope.moves;
    return idea.worth > 0 && wins(puzzleOf(idea), idea.moves) ? idea : Idea{hope.moment};
}

/// A chance that is left stays on the board, and rises with it.
bool isSameIdea(const Idea& one, const Idea& other)
{
    const auto columnOf = [](const Move& move) { return move.swap->first.column; };
    return one.kind == other.kind
           && std::ranges::equal(one.moves, other.moves, {}, columnOf, columnOf);
}

std::optional<Chance> proved(const Idea& idea, const Budget& budget)
{
    constexpr std::uint64_t mostStates = 400'000;
    std::optional<Exercise> exercise =
        exerciseOf(puzzleOf(idea), {.states = mostStates, .cancelled = budget.cancelled});
    if (!exercise) {
        return std::nullopt;
    }
    const Yield& made = idea.moment->made;
    const std::array madeOfKind{made.chain, made.combo, made.slabCells};
    return Chance{idea.moment->tick, idea.kind, idea.size,
                  madeOfKind.at(static_cast<std::size_t>(idea.kind)), std::move(*exercise)};
}

} // namespace
} // namespace review

bool canBeReviewed(const Replay& replay)
{
    const auto* solo = std::get_if<SoloPlay>(&replay.play);
    return solo == nullptr || solo->level.rules == RuleSet::Stack;
}

std::vector<Chance> missedChances(const Replay& replay, int player, const Budget& budget,
                                  const std::function<void(int)>& onProgress)
{
    constexpr int ticksApart = 8 * ticksPerSecond;
    constexpr int siftingPercent = 60;
    const auto report = [&](std::size_t percent) {
        if (onProgress) {
            onProgress(static_cast<int>(percent));
        }
    };
    const std::vector<review::Moment> moments = review::momentsOf(replay, player);
    std::vector<review::Idea> ideas;
    const std::size_t stride = review::strideThrough(moments, replay.result.ticks);
    for (std::size_t index = 0; index < moments.size() && !budget.isCancelled(); index += stride) {
        ideas.push_back(review::playedOut(review::Sifter(moments[index]).run()));
        report(siftingPercent * index / moments.size());
    }
    std::erase_if(ideas, [](const review::Idea& idea) { return idea.worth == 0; });
    std::ranges::stable_sort(ideas, std::greater(), &review::Idea::worth);

    const std::size_t most = std::clamp(replay.result.ticks / (20 * ticksPerSecond), 3, 12);
    std::vector<Chance> chances;
    std::vector<review::Idea> tried;
    for (const review::Idea& idea : ideas) {
        const auto repeats = [&](const review::Idea& other) {
            return std::abs(other.moment->tick - idea.moment->tick) < ticksApart
                   || review::isSameIdea(idea, other);
        };
        if (tried.size() < most && !budget.isCancelled() && std::ranges::none_of(tried, repeats)) {
            tried.push_back(idea);
            if (std::optional<Chance> chance = review::proved(idea, budget)) {
                chances.push_back(std::move(*chance));
            }
            report(siftingPercent + (100 - siftingPercent) * tried.size() / most);
        }
    }
    std::ranges::sort(chances, {}, &Chance::tick);
    return budget.isCancelled() ? std::vector<Chance>() : chances;
}

} // namespace chainfall::solver
