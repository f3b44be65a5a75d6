#pragma once

namespace chainfall::test {

/// How often this program has called operator new.
long long allocationsSoFar();

} // namespace chainfall::test
