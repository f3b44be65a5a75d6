#pragma once

#include <cstdio>
#include <cstdlib>

namespace chainfall {

#ifdef CHAINFALL_CONTRACTS
inline constexpr bool contractsAreOn = true;
#else
inline constexpr bool contractsAreOn = false;
#endif

[[noreturn]] inline void contractBroken(const char* condition, const char* file, int line)
{
    std::fprintf(stderr, "%s:%d: contract broken: %s\n", file, line, condition);
    std::abort();
}

} // namespace chainfall

/// States a precondition or an invariant. Checked only in builds with CHAINFALL_CONTRACTS.
#define CHAINFALL_EXPECT(condition)                                                                \
    ((!::chainfall::contractsAreOn || (condition))                                                 \
         ? void()                                                                                  \
         : ::chainfall::contractBroken(#condition, __FILE__, __LINE__))
