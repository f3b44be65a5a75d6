#include "solver/design/colorist.h"

#include "solver/design/mockup.h"

#include <algorithm>
#include <numeric>

namespace chainfall::solver::design {
namespace {

/// Shock blocks are left to the author.
constexpr int paletteSize = 7;

/// Which paints have been found to be the same.
class Kinship {
public:
    Kinship() { std::iota(eldest_.begin(), eldest_.end(), Paint{0}); }

    /// The colour, if the paint has one yet.
    Paint eldestOf(Paint paint) const { return eldest_[paint]; }
    bool areOne(const std::array<Paint, 3>& paints) const
    {
        return eldest_[paints[0]] == eldest_[paints[1]] && eldest_[paints[1]] == eldest_[paints[2]];
    }

    /// It fails for two colours.
    [[nodiscard]] bool join(Paint one, Paint other)
    {
        const Paint elder = std::min(eldest_[one], eldest_[other]);
        const Paint younger = std::max(eldest_[one], eldest_[other]);
        for (Paint& eldest : eldest_) {
            eldest = eldest == younger ? elder : eldest;
        }
        return elder == younger || younger >= colorCount;
    }

private:
    std::array<Paint, paintCount> eldest_{};
};

/// Plays swaps on the bare shape, and decides as it goes which triples are lines. It backs out of
/// choices that lead nowhere, and gives up after so many steps.
class Rehearsal {
public:
    Rehearsal(const Brief& brief, Random& random)
        : brief_(brief)
        , random_(random)
        , eagerness_(random.between(3, 9))
        , followsOn_(!random.oneIn(3))
    {
    }

    std::optional<Level> run(const std::vector<Cell>& open)
    {
        const Scene start{Mockup(brief_.level(), open), {}, brief_.mostMoves()};
        for (const Triple& triple : start.board.triplesSince(nullptr)) {
            neverOne_.push_back(start.board.paintsIn(triple));
        }
        return allows(start.kinship) && move(start) ? painted(open) : std::nullopt;
    }

private:
    struct Scene {
        Mockup board;
        Kinship kinship;
        int movesLeft = 0;
        int chain = 0; ///< Of the present move.
        int bestChain = 0;
        const Mockup* before = nullptr; ///< The board before that move.
    };

    bool allows(const Kinship& kinship) const
    {
        return std::ranges::none_of(neverOne_,
                                    [&](const auto& paints) { return kinship.areOne(paints); });
    }

    /// A swap of cells that the move before left alone could mostly be made first, too.
    std::vector<Swap> swapsToTry(const Scene& scene)
    {
        std::vector<Swap> swaps = scene.board.swaps();
        if (const Moves& kept = brief_.keptSolution(); !kept.empty()) {
            const Swap next = *kept[kept.size() - scene.movesLeft].swap;
            std::erase_if(swaps, [&](Swap swap) { return swap != next; });
            return swaps;
        }
        if (scene.before != nullptr && followsOn_ && !random_.oneIn(16)) {
            const auto isAsBefore = [&](Cell cell) {
                return scene.board.at(cell) == scene.before->at(cell);
            };
            std::erase_if(swaps, [&](Swap swap) {
                return isAsBefore(swap.first) && isAsBefore(swap.second);
            });
        }
        random_.shuffle(swaps);
        swaps.resize(std::min<std::size_t>(swaps.size(), scene.movesLeft == 1 ? 4 : 2));
        return swaps;
    }

    bool move(const Scene& scene)
    {
        return std::ranges::any_of(swapsToTry(scene), [&](Swap swap) {
            Scene next = scene;
            next.board.swap(swap);
            --next.movesLeft;
            next.chain = 0;
            next.before = &scene.board;
            const Paint other = scene.board.at(swap.second);
            neverOne_.push_back({scene.board.at(swap.first), other, other});
            const bool works = allows(next.kinship) && land(next, scene.board);
            neverOne_.resize(neverOne_.size() - (works ? 0 : 1));
            return works;
        });
    }

    bool land(const Scene& scene, const Mockup& earlier)
    {
        std::vector<Triple> fresh = scene.board.triplesSince(&earlier);
        random_.shuffle(fresh);
        return choose(scene, fresh, 0, 0);
    }

    /// Either goes on with the lines that there are, or makes one more of those from `first` on.
    bool choose(const Scene& scene, const std::vector<Triple>& fresh, int first, int made)
    {
        constexpr int mostLinesAtOnce = 4;
        if (--stepsLeft_ < 0) {
            return false;
        }
        const bool wantsLine =
            made == 0 ? scene.movesLeft == 0 || random_.below(10) < eagerness_ : random_.oneIn(3);
        if (!wantsLine && goOn(scene, fresh)) {
            return true;
        }
        for (int index = first; index < std::ssize(fresh) && made < mostLinesAtOnce; ++index) {
            const std::array<Paint, 3> paints = scene.board.paintsIn(fresh[index]);
            Scene next = scene;
            if (!scene.kinship.areOne(paints) && next.kinship.join(paints[0], paints[1])
                && next.kinship.join(paints[1], paints[2]) && allows(next.kinship)
                && choose(next, fresh, index + 1, made + 1)) {
                return true;
            }
        }
        return wantsLine && goOn(scene, fresh);
    }

    bool goOn(const Scene& scene, const std::vector<Triple>& fresh)
    {
        const std::size_t known = neverOne_.size();
        std::vector<Triple> lines;
        for (const Triple& triple : fresh) {
            if (const auto paints = scene.board.paintsIn(triple); scene.kinship.areOne(paints)) {
                lines.push_back(triple);
            } else {
                neverOne_.push_back(paints);
            }
        }
        if (stepsLeft_ >= 0 && (lines.empty() ? rest(scene) : clear(scene, lines))) {
            return true;
        }
        neverOne_.resize(known);
        return false;
    }

    bool clear(const Scene& scene, const std::vector<Triple>& lines)
    {
        Scene next = scene;
        next.board.clear(lines);
        next.bestChain = std::max(next.bestChain, ++next.chain);
        return land(next, scene.board);
    }

    bool rest(const Scene& scene)
    {
        const Level& level = brief_.level();
        const bool isLast = scene.movesLeft == 0;
        if (scene.chain == 0 ? isLast || level.swaps == Swaps::Matching
                             : level.limits.oneChain && !isLast) {
            return false;
        }
        if (!isLast) {
            return move(scene);
        }
        found_ = scene.kinship;
        return (!level.goal.clearAll || scene.board.isCleared())
               && (level.goal.garbage != GarbageGoal::Cleared || scene.board.slabCount() == 0)
               && scene.bestChain >= std::max(brief_.leastChain(), level.goal.chain.value_or(0));
    }

    /// The colours that are least in use come first, as they leave the fewest other solutions.
    bool giveColor(Paint paint, const ColorCounts& used)
    {
        std::array<Color, paletteSize> colors{};
        std::copy_n(matchingColors.begin(), paletteSize, colors.begin());
        random_.shuffle(colors);
        std::ranges::stable_sort(colors, {}, [&](Color color) { return used[color]; });
        for (const Color color : colors) {
            if (Kinship kinship = found_; kinship.join(paint, paintOf(color)) && allows(kinship)) {
                found_ = kinship;
                return true;
            }
        }
        return false;
    }

    std::optional<Level> painted(const std::vector<Cell>& open)
    {
        Level level = brief_.level();
        ColorCounts used;
        Paint paint = colorCount;
        for (const Cell cell : open) {
            if (found_.eldestOf(paint) >= colorCount && !giveColor(paint, used)) {
                return std::nullopt;
            }
            const auto color = static_cast<Color>(found_.eldestOf(paint++));
            level.board->set(cell, color);
            ++used[color];
        }
        return level;
    }

    const Brief& brief_;
    Random& random_;
    int eagerness_; ///< In how many cases of ten an early move clears what it can.
    bool followsOn_; ///< Its swaps keep to the cells that the move before changed.
    int stepsLeft_ = 1500;
    std::vector<std::array<Paint, 3>> neverOne_; ///< They lay in a triple, and did not clear.
    Kinship found_;
};

} // namespace

std::optional<Level> tryColoring(const Brief& brief, const std::vector<Cell>& open, Random& random)
{
    return Rehearsal(brief, random).run(open);
}

} // namespace chainfall::solver::design
