#include "solver/design/brief.h"

#include "model/script.h"
#include "solver/design/cells.h"
#include "solver/difficulty.h"
#include "solver/rating.h"

#include <algorithm>

namespace chainfall::solver::design {
namespace {

using Shortfall = Suggestions::Shortfall;

/// For a shape that has no limit yet.
constexpr int usualMoves = 3;

/// With any number of moves.
std::optional<Moves> shortestSolutionOf(Level level, const Budget& budget)
{
    level.limits.moves.reset();
    const Result result = solve(repeatableGame(level), {.budget = budget});
    return result.status == Status::Solved && result.fewestMoves > 0
               ? std::optional(result.solutions.front())
               : std::nullopt;
}

int longestChainIn(const std::vector<WalkedMove>& walk)
{
    int longest = 0;
    for (const WalkedMove& move : walk) {
        for (const Clear& clear : move.clears) {
            longest = std::max(longest, clear.match.chain);
        }
    }
    return longest;
}

bool hasFloatingPiece(Level level)
{
    if (level.rules == RuleSet::Stack) {
        for (const Cell cell : blocksOf(level)) {
            setTile(level, cell, {Color::Stone});
        }
        return !startsAtRest(level);
    }
    const Level before = level;
    dropBlocks(level);
    return level != before;
}

Shortfall refusalOfBoard(const Level& level, const Request& request)
{
    if (!suitsSuggestions(level)) {
        return Shortfall::NotExact;
    }
    if (level.board->empty() || (hasPieces(level) && blocksOf(level).empty())) {
        return Shortfall::NoBlocks;
    }
    if (heightOf(level) > playAreaOf(level).height) {
        return Shortfall::TooTall;
    }
    if (request.want == Want::Colors && hasFloatingPiece(level)) {
        return Shortfall::Floating;
    }
    if (request.want == Want::Technique && needsSlab(request.technique) && level.garbage.empty()) {
        return Shortfall::NeedsSlab;
    }
    const bool isKeepable =
        !level.solution.empty() && std::ranges::all_of(level.solution, [](const Move& move) {
            return move.swap && !move.tick;
        });
    return request.keepsSolution && !isKeepable ? Shortfall::NoStoredSolution : Shortfall::None;
}

} // namespace

Brief::Brief(const Level& level, const Request& request, const Budget& budget)
    : level_(level)
    , request_(request)
    , refusal_(refusalOfBoard(level, request))
{
    if (refusal_ == Shortfall::None) {
        refusal_ = readRequest(budget);
    }
}

Shortfall Brief::readRequest(const Budget& budget)
{
    mayFloat_ = request_.want != Want::Colors && repeatableGame(level_).waitsForInput()
                && !startsAtRest(level_);
    const bool needsSolution = request_.want != Want::Colors && request_.want != Want::Solvable;
    const std::optional<Moves> shortest =
        needsSolution ? shortestSolutionOf(level_, budget) : std::nullopt;
    if (request_.keepsSolution) {
        kept_ = level_.solution;
    } else if (request_.want == Want::Simpler && shortest) {
        const bool isStoredShortest =
            level_.solution.size() == shortest->size() && wins(level_, level_.solution);
        kept_ = isStoredShortest ? level_.solution : *shortest;
    }
    if (request_.want == Want::Chain && shortest) {
        leastChain_ = longestChainIn(walkThrough(repeatableGame(level_), *shortest)) + 1;
        level_.goal.chain = level_.goal.chain ? std::optional(leastChain_) : std::nullopt;
    }
    return readMoves(shortest);
}

Shortfall Brief::readMoves(const std::optional<Moves>& shortest)
{
    const Want want = request_.want;
    const bool isRelative = want == Want::Harder || want == Want::Easier;
    if (!shortest && (isRelative || want == Want::Simpler || want == Want::Chain)) {
        return Shortfall::NotSolved;
    }
    int moves = shortest ? swapCount(*shortest) : level_.limits.moves.value_or(usualMoves);
    if (isRelative) {
        moves += want == Want::Harder ? 1 : -1;
    } else {
        moves =
            kept_.empty() ? std::min(moves, level_.limits.moves.value_or(moves)) : swapCount(kept_);
    }
    moves = request_.moves.value_or(moves);
    const bool isOverLimit = want == Want::Solvable && moves > level_.limits.moves.value_or(moves);
    if (!kept_.empty() && (swapCount(kept_) != moves || isOverLimit)) {
        return Shortfall::KeptSolutionDiffers;
    }
    moves_ = {moves, moves};
    if (want == Want::Solvable && !request_.moves && kept_.empty()) {
        constexpr int withoutLimit = 6;
        moves_ = {1, level_.limits.moves.value_or(std::max(moves, withoutLimit))};
    }
    return moves_.high < 1 ? Shortfall::AlreadyShortest : Shortfall::None;
}

bool Brief::isWorthSolving(const Level& board, const CellSet& changed) const
{
    for (const Cell cell : playAreaOf(board)) {
        if (changed.contains(cell) && request_.pinned.contains(cell)) {
            return false;
        }
    }
    return validate(board).empty() && (mayFloat_ || startsAtRest(board))
           && (kept_.empty() || wins(board, kept_));
}

bool Brief::showsWhatIsWanted(const Game& game, const Moves& solution) const
{
    if (request_.want == Want::Technique) {
        return techniquesOf(walkThrough(game, solution)).contains(request_.technique);
    }
    return leastChain_ == 0 || longestChainIn(walkThrough(game, solution)) >= leastChain_;
}

std::optional<Variant> Brief::prove(Level board, const Budget& budget) const
{
    constexpr int mostListed = 500;
    const CellSet changed = cellsThatDiffer(level_, board);
    board.limits.moves = moves_.high;
    if (!isWorthSolving(board, changed)) {
        return std::nullopt;
    }
    const Game game = repeatableGame(board);
    const bool mustBeUnique = request_.want == Want::Colors || request_.want == Want::Unique;
    const Result result =
        solve(game, {.count = true, .mostListed = mustBeUnique ? 1 : mostListed, .budget = budget});
    const int moves = result.fewestMoves;
    const bool needsEverySolution =
        mustBeUnique || request_.want == Want::Chain || request_.want == Want::Technique;
    if (result.status != Status::Solved || !moves_.contains(moves)
        || (needsEverySolution && result.count != result.solutions.size())
        || (!kept_.empty() && swapCount(kept_) != moves)
        || !std::ranges::all_of(result.solutions, [&](const Moves& solution) {
               return showsWhatIsWanted(game, solution);
           })) {
        return std::nullopt;
    }
    board.limits.moves = moves;
    board.par = board.par ? std::optional(moves) : std::nullopt;
    board.solution = kept_.empty() ? result.solutions.front() : kept_;
    return Variant{std::move(board),
                   changed,
                   moves,
                   *result.count,
                   difficultyOf(game, result, budget),
                   profileAmong(game, result.solutions, *result.count, budget)};
}

bool Brief::prefers(const Variant& one, const Variant& other) const
{
    const auto costOf = [this](const Variant& variant) {
        int size = variant.changed.size();
        if (request_.want == Want::Colors || request_.want == Want::Simpler) {
            size = static_cast<int>(blocksOf(variant.level).size());
        }
        return std::tuple(size, -variant.moves, variant.profile.ways, variant.solutions > 1,
                          colorsOf(variant.level).size(), -symmetryOf(variant.level));
    };
    return costOf(one) < costOf(other);
}

} // namespace chainfall::solver::design
