#pragma once

#include "solver/timed/fingerprint.h"

#include <array>
#include <vector>

namespace chainfall::solver::timed {

/// A number for each fingerprint. It grows in small parts and is freed in few, so that neither
/// keeps a cancelled search waiting.
class FingerprintTable {
public:
    /// The number kept for the key, which is `first` if the key is new.
    int& at(Fingerprint key, int first);
    std::size_t bytes() const { return slotCount_ * sizeof(Slot); }

private:
    static constexpr int partBits = 8;

    struct Slot {
        Fingerprint key = 0;
        int value = 0;
        bool isUsed = false;
    };
    struct Part {
        std::vector<Slot> slots;
        std::size_t used = 0;

        Slot& slotFor(Fingerprint key);
        void grow();
    };

    std::array<Part, std::size_t{1} << partBits> parts_;
    std::size_t slotCount_ = 0;
};

} // namespace chainfall::solver::timed
