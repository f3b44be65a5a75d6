#pragma once

#include "solver/search/bits.h"
#include "solver/search/fingerprint.h"

namespace chainfall::solver {

/// The blocks in the visible rows of a well. Plane n holds bit n of the colour of each cell.
template <typename Bits>
class PackedBoard {
public:
    explicit PackedBoard(const stack::Well& well)
    {
        for (const Cell cell : well.usedArea()) {
            if (!areaOf<Bits>.contains(cell) || !well.at(cell).isBlock()) {
                continue;
            }
            for (int plane = 0; plane < planeCount; ++plane) {
                const std::uint64_t bit = indexOf(well.at(cell).color) >> plane & 1;
                planes_[plane] |= Bits{bit} << placeOf(cell);
            }
        }
    }

    void putInto(stack::Well& well) const
    {
        for (const Cell cell : areaOf<Bits>) {
            if (!well.at(cell).isSlab()) {
                well.put(cell, colorAt(placeOf(cell)));
            }
        }
    }

    Color colorAt(int place) const
    {
        return static_cast<Color>(bitAt(planes_[0], place) | bitAt(planes_[1], place) << 1
                                  | bitAt(planes_[2], place) << 2 | bitAt(planes_[3], place) << 3);
    }

    Bits blocks() const { return planes_[0] | planes_[1] | planes_[2] | planes_[3]; }

    /// The cells that differ from the one so many places further on.
    Bits unlike(int distance) const
    {
        Bits differing{};
        for (const Bits plane : planes_) {
            differing |= plane ^ plane >> distance;
        }
        return differing;
    }

    /// The lines of three or more that some of the blocks form among themselves.
    Bits linesAmong(Bits some) const
    {
        static_assert(indexOf(Color::Stone) == 0b1001 && colorCount == 10);
        const Bits colored = some & ~(planes_[0] & planes_[3]);
        return lines(colored, 1, leftColumns<Bits, stack::columns - 2>)
               | lines(colored, stack::columns, colored);
    }

    void swapWithRight(int place)
    {
        for (Bits& plane : planes_) {
            const Bits differs = (plane ^ plane >> 1) & Bits{1} << place;
            plane = plane ^ (differs | differs << 1);
        }
    }

    void dropOneRow(Bits falling)
    {
        for (Bits& plane : planes_) {
            plane = (plane & ~falling) | (plane & falling) >> stack::columns;
        }
    }

    void remove(Bits cells)
    {
        for (Bits& plane : planes_) {
            plane = plane & ~cells;
        }
    }

    /// The fingerprint of this board amid a scenery.
    Fingerprint fingerprint(Fingerprint scenery) const
    {
        for (int plane = 0; plane < planeCount; ++plane) {
            const std::uint64_t hash = hashOf(planes_[plane], scramble(plane + 1));
            scenery.first += hash;
            scenery.second ^= std::rotl(hash, 13 * plane + 7);
        }
        return scenery;
    }

    bool operator==(const PackedBoard&) const = default;

private:
    static constexpr int planeCount = 4;

    Bits lines(Bits colored, int stride, Bits possibleStarts) const
    {
        const Bits pairs = colored & colored >> stride & ~unlike(stride);
        const Bits starts = pairs & pairs >> stride & possibleStarts;
        return starts | starts << stride | starts << 2 * stride;
    }

    std::array<Bits, planeCount> planes_{};
};

} // namespace chainfall::solver
