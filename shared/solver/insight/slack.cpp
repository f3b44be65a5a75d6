#include "solver/insight/slack.h"

#include "model/script.h"
#include "solver/purse.h"
#include "solver/timed.h"
#include "solver/timed/hand.h"

#include <algorithm>

namespace chainfall::solver {
namespace {

/// A tick has room for one swap, and a raise beside it.
bool isInOrder(const Moves& moves)
{
    int last = 1;
    int lastSwap = 0;
    for (const Move& move : moves) {
        if (move.tick && (*move.tick < last || (move.swap && *move.tick == lastSwap))) {
            return false;
        }
        last = move.tick.value_or(last);
        lastSwap = move.swap ? move.tick.value_or(lastSwap) : lastSwap;
    }
    return true;
}

/// The win with one move so many ticks later: alone or, failing that, with all that follow it.
std::optional<Moves> winWithDelay(const Game& game, Moves moves, int index, int delay)
{
    const auto works = [&] { return isInOrder(moves) && winsFrom(game, moves); };
    *moves[index].tick += delay;
    if (works()) {
        return moves;
    }
    if (delay < 0 || index + 1 == std::ssize(moves)) {
        return std::nullopt;
    }
    for (Move& move : std::span(moves).subspan(index + 1)) {
        move.tick = move.tick ? std::optional(*move.tick + delay) : std::nullopt;
    }
    return works() ? std::optional(moves) : std::nullopt;
}

/// How many ticks more a hand needs to come from the move before.
int hurryOf(const Moves& moves, int index)
{
    if (index == 0 || !moves[index - 1].tick) {
        return 0;
    }
    const int gap = *moves[index].tick - *moves[index - 1].tick;
    return timed::ticksForHand(moves[index - 1], moves[index]) - gap;
}

bool hasFixedTime(const Game& game, const Moves& moves, int index)
{
    return moves[index].tick && (index > 0 || !game.waitsForInput());
}

Slack slackAt(const Game& game, const Moves& win, int index)
{
    constexpr int leastForHand = 3;
    if (!hasFixedTime(game, win, index)) {
        return {Slack::ample, Slack::ample};
    }
    const auto reach = [&](int direction) {
        int ticks = 0;
        while (ticks < Slack::ample && winWithDelay(game, win, index, direction * (ticks + 1))) {
            ++ticks;
        }
        return ticks;
    };
    Slack slack{reach(-1), reach(1)};
    slack.isTooQuick = slack.ticks() < leastForHand || hurryOf(win, index) > 0;
    return slack;
}

/// First gives a hand its time, and then puts each move in the middle of its slack.
Moves retimed(const Game& game, Moves win, const Purse& purse)
{
    for (const bool centers : {false, true}) {
        for (int index = 0; index < std::ssize(win) && !purse.isEmpty(); ++index) {
            if (!hasFixedTime(game, win, index) || (!centers && hurryOf(win, index) <= 0)) {
                continue;
            }
            const Slack slack = slackAt(game, win, index);
            const int toMiddle =
                centers && slack.late < Slack::ample ? (slack.late - slack.early) / 2 : 0;
            const int delay = std::min(std::max(toMiddle, hurryOf(win, index)), slack.late);
            win = winWithDelay(game, win, index, delay).value_or(win);
        }
    }
    return win;
}

/// The moves that are too quick, and then the narrowest slack. Lower is better.
std::pair<std::ptrdiff_t, int> harshnessOf(const Game& game, const Moves& win, const Purse& purse)
{
    const std::vector<Slack> slack = slackOf(game, win, purse.rest());
    if (slack.empty()) {
        return {std::numeric_limits<int>::max(), 0};
    }
    return {std::ranges::count(slack, true, &Slack::isTooQuick),
            -std::ranges::min(slack, {}, &Slack::ticks).ticks()};
}

} // namespace

std::vector<Slack> slackOf(const Game& game, const Moves& win, const Budget& budget)
{
    const Purse purse(budget);
    std::vector<Slack> slack;
    for (int index = 0; index < std::ssize(win); ++index) {
        if (purse.isEmpty()) {
            return {};
        }
        slack.push_back(slackAt(game, win, index));
    }
    return slack;
}

Moves mostForgivingWin(const Game& game, const Moves& win, const Options& options)
{
    const Purse purse(options.budget);
    Moves best = win;
    auto harshness = harshnessOf(game, best, purse);
    const auto consider = [&](const Moves& other) {
        const Moves eased = retimed(game, other, purse);
        if (const auto its = harshnessOf(game, eased, purse); its < harshness) {
            harshness = its;
            best = eased;
        }
    };
    consider(win);
    if (harshness.first > 0 && !purse.isEmpty()) {
        const Options byHand{
            .maxMoves = options.maxMoves, .budget = purse.half(), .atHandPace = true};
        std::ranges::for_each(solveTimed(game, byHand).solutions, consider);
    }
    return best;
}

} // namespace chainfall::solver
