#include "solver/purse.h"

#include <algorithm>

namespace chainfall::solver {

using std::chrono::milliseconds;

Budget Purse::rest() const
{
    Budget rest = budget_;
    if (rest.time) {
        const auto spent = std::chrono::steady_clock::now() - start_;
        rest.time = std::max(milliseconds(0), *rest.time - std::chrono::floor<milliseconds>(spent));
    }
    return rest;
}

Budget Purse::half() const
{
    Budget half = rest();
    if (half.time) {
        *half.time /= 2;
    }
    return half;
}

Budget Purse::glance(milliseconds time, std::uint64_t states) const
{
    Budget glance = half();
    if (glance.states) {
        glance.states = std::min(*glance.states, states);
    } else {
        glance.time = std::min(glance.time.value_or(time), time);
    }
    return glance;
}

} // namespace chainfall::solver
