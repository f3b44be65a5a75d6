#pragma once

// Sets of the visible cells of a well, a bit for each, from the bottom row up and left to right.

#include "model/stack/well.h"

#include <bit>

namespace chainfall::solver {

/// Holds 10 rows, which is enough for most puzzles.
using NarrowBits = std::uint64_t;
inline constexpr int narrowRows = 10;

/// Holds all 12 visible rows.
class WideBits {
public:
    constexpr WideBits(std::uint64_t low = 0, std::uint64_t high = 0) : low_(low), high_(high) { }

    constexpr WideBits operator~() const { return {~low_, ~high_}; }
    constexpr WideBits operator&(WideBits other) const
    {
        return {low_ & other.low_, high_ & other.high_};
    }
    constexpr WideBits operator|(WideBits other) const
    {
        return {low_ | other.low_, high_ | other.high_};
    }
    constexpr WideBits operator^(WideBits other) const
    {
        return {low_ ^ other.low_, high_ ^ other.high_};
    }
    constexpr WideBits operator<<(int places) const
    {
        if (places >= 64) {
            return {0, low_ << (places - 64)};
        }
        return {low_ << places, high_ << places | low_ >> 1 >> (63 - places)};
    }
    constexpr WideBits operator>>(int places) const
    {
        if (places >= 64) {
            return {high_ >> (places - 64), 0};
        }
        return {low_ >> places | high_ << 1 << (63 - places), high_ >> places};
    }
    constexpr WideBits& operator|=(WideBits other) { return *this = *this | other; }
    bool operator==(const WideBits&) const = default;

    friend int firstOf(WideBits bits)
    {
        return bits.low_ != 0 ? std::countr_zero(bits.low_) : 64 + std::countr_zero(bits.high_);
    }
    friend WideBits withoutFirst(WideBits bits)
    {
        return {bits.low_ & (bits.low_ - 1), bits.high_ & (bits.high_ - (bits.low_ == 0 ? 1 : 0))};
    }
    friend int countOf(WideBits bits)
    {
        return std::popcount(bits.low_) + std::popcount(bits.high_);
    }
    friend int bitAt(WideBits bits, int place)
    {
        return static_cast<int>((bits >> place).low_ & 1);
    }
    friend std::uint64_t hashOf(WideBits bits, std::uint64_t salt)
    {
        return scramble(scramble(bits.high_ + salt) ^ bits.low_);
    }

private:
    std::uint64_t low_;
    std::uint64_t high_;
};

inline int firstOf(NarrowBits bits)
{
    return std::countr_zero(bits);
}

inline NarrowBits withoutFirst(NarrowBits bits)
{
    return bits & (bits - 1);
}

inline int countOf(NarrowBits bits)
{
    return std::popcount(bits);
}

inline int bitAt(NarrowBits bits, int place)
{
    return static_cast<int>(bits >> place & 1);
}

inline std::uint64_t hashOf(NarrowBits bits, std::uint64_t salt)
{
    return scramble(bits ^ salt);
}

constexpr int placeOf(Cell cell)
{
    return cell.row * stack::columns + cell.column;
}

constexpr Cell cellAt(int place)
{
    return {place % stack::columns, place / stack::columns};
}

template <typename Bits>
inline constexpr Area areaOf{
    {0, 0}, stack::columns, std::is_same_v<Bits, NarrowBits> ? narrowRows : stack::visibleRows};

/// The cells of an area, as far as the bits reach.
template <typename Bits>
constexpr Bits bitsOf(Area area)
{
    Bits bits{};
    for (const Cell cell : area) {
        if (areaOf<Bits>.contains(cell)) {
            bits |= Bits{1} << placeOf(cell);
        }
    }
    return bits;
}

template <typename Bits, int Count>
inline constexpr Bits leftColumns = bitsOf<Bits>({{0, 0}, Count, stack::visibleRows});

} // namespace chainfall::solver
