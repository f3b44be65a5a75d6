#include "solver/generator/workshop.h"

#include <new>
#include <system_error>

namespace chainfall::solver::generator {
namespace {

constexpr std::uint64_t mostWorkForAttempt = 10'000'000;

} // namespace

Workshop::Workshop(const Recipe& recipe, const Budget& budget)
    : recipe_(recipe)
    , toHandOut_(scramble(recipe.seed))
    , toStart_(toHandOut_)
    , threads_(threadsFor(budget))
    , forAttempt_{.states = mostWorkForAttempt,
                  .memoryBytes = budget.memoryBytes / threads_,
                  .threads = 1,
                  .cancelled = &closing_}
{
}

std::optional<Attempt> Workshop::next(const Allowance& allowance)
{
    while (threads_ > 0) {
        try {
            return nextFromThreads(allowance);
        } catch (const std::system_error&) {
            halveThreads();
        } catch (const std::bad_alloc&) {
            halveThreads();
        }
    }
    return nextOnThisThread(allowance);
}

std::optional<Attempt> Workshop::nextFromThreads(const Allowance& allowance)
{
    while (std::ssize(running_) < threads_) {
        running_.push_back(
            std::async(std::launch::async, grow, recipe_, toStart_.next(), forAttempt_));
    }
    while (!allowance.isSpent()) {
        if (running_.front().wait_for(std::chrono::milliseconds(2)) == std::future_status::ready) {
            Attempt attempt = running_.front().get();
            running_.pop_front();
            toHandOut_.next();
            return attempt;
        }
    }
    return std::nullopt;
}

/// An attempt that was cut short is not the one that its seed stands for, and is dropped.
std::optional<Attempt> Workshop::nextOnThisThread(const Allowance& allowance)
{
    Budget budget = forAttempt_;
    budget.time = allowance.rest().time;
    budget.cancelled = allowance.rest().cancelled;
    Attempt attempt = grow(recipe_, toHandOut_.next(), budget);
    return allowance.isSpent() ? std::nullopt : std::optional(std::move(attempt));
}

/// Drops the attempts that are under way, so that they start again.
void Workshop::halveThreads()
{
    threads_ = static_cast<int>(running_.size()) / 2;
    closing_ = true;
    running_.clear();
    closing_ = false;
    toStart_ = toHandOut_;
}

} // namespace chainfall::solver::generator
