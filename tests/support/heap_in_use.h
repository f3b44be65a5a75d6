#pragma once

#include <cstdint>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace chainfall::test {

/// The bytes that are allocated now, or 0 where the C library cannot tell.
inline std::int64_t heapInUse()
{
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
#else
    return 0;
#endif
}

} // namespace chainfall::test
