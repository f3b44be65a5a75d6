#include "solver/suggest.h"

#include "solver/design/cells.h"
#include "solver/design/climber.h"
#include "solver/design/colorist.h"
#include "solver/design/polish.h"
#include "solver/design/tweaks.h"
#include "solver/purse.h"
#include "solver/search/threads.h"

#include <algorithm>
#include <new>

namespace chainfall::solver {
namespace design {
namespace {

/// Numbered tries of one kind.
struct Round {
    int size = 0;
    std::function<std::optional<Variant>(int index, const Budget& budget)> attempt;
    int Suggestions::*tried = &Suggestions::tweaksTried;
    bool isLast = false; ///< The others leave half of the time to those after them.
    int batch = 64; ///< So many are tried before any is shown.
};

class Designer {
public:
    using Listener = std::function<void(const Suggestions&)>;

    Designer(const Level& level, const Request& request, const Budget& budget,
             const Listener& onFound)
        : purse_(budget)
        , brief_(level, request, purse_.half())
        , threads_(threadsFor(budget))
        , onFound_(onFound)
    {
    }

    Suggestions run()
    {
        if (brief_.refusal() != Suggestions::Shortfall::None) {
            return {.shortfall = brief_.refusal()};
        }
        const Want want = brief_.request().want;
        if (want == Want::Solvable || want == Want::Unique) {
            if (auto itself = brief_.prove(brief_.level(), purse_.half())) {
                return {.variants = {std::move(*itself)}};
            }
        }
        if (want == Want::Simpler) {
            thinOut();
        } else {
            if (want != Want::Colors) {
                tweak();
            }
            if (found_.variants.empty()) {
                recolor();
            }
        }
        if (found_.variants.empty()) {
            found_.shortfall = Suggestions::Shortfall::NotFound;
        }
        return found_;
    }

private:
    Random randomFor(int index) const
    {
        return Random(scramble(scramble(brief_.request().seed + rounds_) + index));
    }

    void tweak()
    {
        constexpr int randomTries = 20'000;
        const Tweaks tweaks(brief_.level(), brief_.mayFloat());
        const auto within = [&](int cells, int size, const std::function<Level(int)>& make) {
            const auto attempt = [&](int index, const Budget& budget) {
                Level board = make(index);
                const int changes = cellsThatDiffer(brief_.level(), board).size();
                return changes > 0 && changes <= cells ? brief_.prove(std::move(board), budget)
                                                       : std::nullopt;
            };
            play({size, attempt});
        };
        const auto shift = [&](int index) { return tweaks.shift(index); };
        const auto some = [&](int most) {
            return [&, most](int index) {
                Random random = randomFor(index);
                return tweaks.some(most, random);
            };
        };
        within(1, tweaks.singleCount(), [&](int index) { return tweaks.single(index); });
        within(2, tweaks.shiftCount(), shift);
        within(2, tweaks.pairCount(), [&](int index) { return tweaks.pair(index); });
        within(3, tweaks.shiftCount(), shift);
        within(3, randomTries, some(2));
        within(8, tweaks.shiftCount(), shift);
        within(8, randomTries, some(3));
    }

    /// For any other want than colours, some of the level's colours stay.
    std::vector<Cell> cellsToRecolor(Random& random) const
    {
        const Level& level = brief_.level();
        ColorCounts stays;
        for (const Color color : matchingColors) {
            stays[color] = brief_.request().want != Want::Colors && random.oneIn(3) ? 1 : 0;
        }
        std::vector<Cell> cells = blocksOf(level);
        std::erase_if(cells, [&](Cell cell) {
            const Color color = level.board->at(cell);
            return !canMatch(color) || stays[color] > 0 || brief_.request().pinned.contains(cell);
        });
        return cells;
    }

    void recolor()
    {
        constexpr int tries = 80'000;
        constexpr int climbs = 8'000;
        const bool climbing = hasPieces(brief_.level());
        const auto attempt = [&](int index, const Budget& budget) -> std::optional<Variant> {
            Random random = randomFor(index);
            const std::vector<Cell> open = cellsToRecolor(random);
            const std::optional<Level> board = climbing
                                                   ? climbToColoring(brief_, open, random, budget)
                                                   : tryColoring(brief_, open, random);
            const auto variant = board ? brief_.prove(*board, budget) : std::nullopt;
            if (!variant) {
                return std::nullopt;
            }
            return inAuthorsColors(brief_, withFewerColors(brief_, *variant, budget), budget);
        };
        constexpr auto tried = &Suggestions::coloringsTried;
        play(climbing ? Round{climbs, attempt, tried, true, 4}
                      : Round{tries, attempt, tried, true});
    }

    void thinOut()
    {
        constexpr int tries = 4'000;
        const auto attempt = [&](int index, const Budget& budget) -> std::optional<Variant> {
            Random random = randomFor(index);
            const Level once = thinned(brief_.level(), random);
            const auto variant =
                brief_.prove(random.oneIn(3) ? thinned(once, random) : once, budget);
            return variant && random.oneIn(2) ? withFewerBlocks(brief_, *variant, random, budget)
                                              : variant;
        };
        play({.size = tries, .attempt = attempt, .isLast = true});
    }

    /// It goes on for a while after the first find, to have some to choose from.
    bool hasEnough() const
    {
        constexpr int triesAfterFirstFind = 4'000;
        return finds_ >= 3 * brief_.request().count || triesSinceFind_ >= triesAfterFirstFind;
    }

    void play(const Round& round)
    {
        const Purse share(round.isLast ? purse_.rest() : purse_.half());
        ++rounds_;
        for (int next = 0; next < round.size && !hasEnough() && !share.isEmpty();
             next += round.batch) {
            const int size = std::min(round.batch, round.size - next);
            take(attemptAll(round, next, size, share));
            found_.*round.tried += size;
            triesSinceFind_ += finds_ > 0 ? size : 0;
        }
    }

    std::vector<std::optional<Variant>> attemptAll(const Round& round, int first, int size,
                                                   const Purse& share) const
    {
        constexpr std::uint64_t statesForOne = 3'000'000;
        std::vector<std::optional<Variant>> results(size);
        std::atomic<int> next = 0;
        const auto work = [&](bool /*isCaller*/) {
            for (int index = next++; index < size && !share.isEmpty(); index = next++) {
                Budget budget = share.rest();
                budget.states = budget.states.value_or(statesForOne);
                budget.memoryBytes /= threads_;
                results[index] = round.attempt(first + index, budget);
            }
        };
        if (runOnThreads(std::min(threads_, size), work, [&] { next = size; }).ranOutOfMemory) {
            throw std::bad_alloc();
        }
        return results;
    }

    void take(const std::vector<std::optional<Variant>>& results)
    {
        const int before = finds_;
        std::vector<Variant>& best = found_.variants;
        for (const std::optional<Variant>& variant : results) {
            const auto isSame = [&](const Variant& other) {
                return cellsThatDiffer(variant->level, other.level).empty();
            };
            if (variant && std::ranges::none_of(best, isSame)) {
                const auto isWorse = [&](const Variant& other) {
                    return brief_.prefers(*variant, other);
                };
                best.insert(std::ranges::find_if(best, isWorse), *variant);
                best.resize(std::min<std::size_t>(best.size(), brief_.request().count));
                ++finds_;
            }
        }
        if (finds_ > before && onFound_) {
            onFound_(found_);
        }
    }

    Purse purse_;
    Brief brief_;
    int threads_;
    const Listener& onFound_;
    Suggestions found_;
    int rounds_ = 0;
    int finds_ = 0;
    int triesSinceFind_ = 0;
};

Suggestions colorForAnyMoves(const Level& level, Request request, const Budget& budget,
                             const Designer::Listener& onFound)
{
    struct Turn {
        int extraMoves;
        int sixteenthsOfTime;
    };
    const int wanted = Brief(level, request, budget).mostMoves();
    Suggestions found;
    for (const Turn turn : {Turn{0, 2}, {1, 1}, {2, 1}, {-1, 1}, {3, 2}, {0, 3}, {1, 3}, {2, 3}}) {
        Budget share = budget;
        share.time =
            budget.time ? std::optional(*budget.time * turn.sixteenthsOfTime / 16) : std::nullopt;
        request.moves = std::max(1, wanted + turn.extraMoves);
        request.seed = scramble(request.seed);
        const int triedBefore = found.coloringsTried;
        found = Designer(level, request, share, onFound).run();
        found.coloringsTried += triedBefore;
        if (found.shortfall != Suggestions::Shortfall::NotFound) {
            break;
        }
    }
    return found;
}

} // namespace
} // namespace design

bool suitsSuggestions(const Level& level)
{
    return level.board && !isEmpty(level.goal) && !waitingMatters(level) && !dependsOnChance(level)
           && !startsAtRandom(level) && !refillsAtRandom(level);
}

Suggestions suggest(const Level& level, const Request& request, const Budget& budget,
                    const std::function<void(const Suggestions&)>& onFound)
{
    if (request.want != Want::Colors || !request.mayChangeMoves || request.keepsSolution) {
        return design::Designer(level, request, budget, onFound).run();
    }
    return design::colorForAnyMoves(level, request, budget, onFound);
}

} // namespace chainfall::solver
