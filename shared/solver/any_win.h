#pragma once

#include "solver/solve.h"

namespace chainfall::solver {

/// Looks briefly for any win of each level that it is given: on a settled board first, and then
/// with timing. Each search is bounded by states, so that it repeats; once `patience` is spent on
/// all of them together, it looks no more.
std::function<std::optional<Moves>(const Level&)>
quickWinFinder(std::chrono::seconds patience = std::chrono::seconds(60),
               const std::atomic<bool>* cancelled = nullptr);

} // namespace chainfall::solver
