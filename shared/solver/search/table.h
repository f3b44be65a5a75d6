#pragma once

#include "solver/search/fingerprint.h"
#include "solver/search/meter.h"

#include <memory>

namespace chainfall::solver {

/// Remembers, for positions that were searched, "so many wins take exactly so many moves, and none
/// takes fewer". It may forget, and threads share it without locks.
class Table {
public:
    static constexpr int mostMoves = 100;

    /// It starts small, and takes no more than `mostBytes` even while it grows.
    explicit Table(std::size_t mostBytes);

    std::size_t capacity() const { return size_ * Bucket::size; }
    bool canGrow() const { return size_ < largestSize_; }
    /// No other thread may use the table meanwhile. It gives up if the watch says so.
    void grow(Watch& watch);

    void prefetch([[maybe_unused]] const Fingerprint& key) const
    {
#ifdef __GNUC__
        __builtin_prefetch(&bucketOf(key.first));
#endif
    }

    /// The number of wins in exactly `moves` moves, if it is known.
    std::optional<std::uint64_t> find(const Fingerprint& key, int moves) const
    {
        for (const Slot& slot : bucketOf(key.first).places) {
            const Entry entry = slot.load();
            if (entry.isFor(key) && entry.moves() >= moves) {
                return entry.moves() == moves ? entry.wins() : 0;
            }
        }
        return std::nullopt;
    }

    void store(const Fingerprint& key, int moves, std::uint64_t wins)
    {
        if (wins <= Entry::mostWins) {
            insert({key.first, (key.second & Entry::keyBits) | wins << 8 | moves});
        }
    }

private:
    struct Entry {
        static constexpr std::uint64_t keyBits = 0xffffffff00000000U;
        static constexpr std::uint64_t mostWins = 0xffffff;

        std::uint64_t key = 0;
        std::uint64_t data = 0; ///< 32 more bits of the key, 24 of wins, 8 of moves.

        int moves() const { return static_cast<int>(data & 0xff); }
        std::uint64_t wins() const { return data >> 8 & mostWins; }
        bool isFor(const Fingerprint& other) const
        {
            return key == other.first && ((data ^ other.second) & keyBits) == 0;
        }
    };

    /// The key is kept mixed with the data, so that halves of two writes belong to no position.
    struct Slot {
        std::atomic<std::uint64_t> mixedKey;
        std::atomic<std::uint64_t> data;

        Entry load() const
        {
            const std::uint64_t seen = data.load(std::memory_order_relaxed);
            return {mixedKey.load(std::memory_order_relaxed) ^ seen, seen};
        }
        void store(const Entry& entry)
        {
            mixedKey.store(entry.key ^ entry.data, std::memory_order_relaxed);
            data.store(entry.data, std::memory_order_relaxed);
        }
    };

    struct Bucket {
        static constexpr std::size_t size = 4;
        std::array<Slot, size> places{};
    };

    struct Release {
        std::size_t alignment;
        void operator()(Bucket* buckets) const;
    };
    using Buckets = std::unique_ptr<Bucket, Release>;

    static Buckets allocate(std::size_t size);
    Bucket& bucketOf(std::uint64_t key) const
    {
        return buckets_.get()[(key >> 32) * size_ >> 32];
    }
    void insert(const Entry& entry);

    std::size_t largestSize_;
    std::size_t size_;
    Buckets buckets_;
};

} // namespace chainfall::solver
