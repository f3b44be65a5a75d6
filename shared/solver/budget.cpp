#include "solver/budget.h"

#include <algorithm>
#include <thread>

namespace chainfall::solver {

int threadsFor(const Budget& budget)
{
    // Asking the system takes longer than solving a small puzzle.
    static const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return budget.threads > 0 ? budget.threads : cores;
}

} // namespace chainfall::solver
