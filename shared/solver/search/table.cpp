#include "solver/search/table.h"

#include <new>
#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace chainfall::solver {
namespace {

constexpr std::size_t firstBuckets = 64;
constexpr std::size_t tableGrowth = 8;
constexpr std::size_t bucketsBetweenChecks = 4096;

} // namespace

// The last step of growth holds the largest table and one an eighth of its size.
Table::Table(std::size_t mostBytes)
    : largestSize_(std::clamp<std::size_t>(
        mostBytes / sizeof(Bucket) / (tableGrowth + 1) * tableGrowth, 1, std::size_t{1} << 31))
    , size_(std::min(firstBuckets, largestSize_))
    , buckets_(allocate(size_))
{
    if (!buckets_) {
        throw std::bad_alloc();
    }
    std::uninitialized_value_construct_n(buckets_.get(), size_);
}

void Table::grow(Watch& watch)
{
    std::size_t size = largestSize_;
    while (size / tableGrowth >= 2 * size_) {
        size /= tableGrowth;
    }
    Buckets buckets = allocate(size);
    if (!buckets) {
        largestSize_ = size_;
        return;
    }
    for (std::size_t done = 0; done < size; done += bucketsBetweenChecks) {
        if (watch.check() != Doubt::None) {
            return;
        }
        std::uninitialized_value_construct_n(buckets.get() + done,
                                             std::min(bucketsBetweenChecks, size - done));
    }

    const Buckets old = std::exchange(buckets_, std::move(buckets));
    const std::size_t oldSize = std::exchange(size_, size);
    for (std::size_t index = 0; index < oldSize; ++index) {
        if (index % bucketsBetweenChecks == 0 && watch.check() != Doubt::None) {
            return;
        }
        for (const Slot& slot : old.get()[index].places) {
            if (const Entry entry = slot.load(); entry.moves() > 0) {
                insert(entry);
            }
        }
    }
}

Table::Buckets Table::allocate(std::size_t size)
{
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    const std::size_t bytes = size * sizeof(Bucket);
    const std::size_t alignment = bytes >= hugePage ? hugePage : sizeof(Bucket);
    void* memory = ::operator new (bytes, std::align_val_t{alignment}, std::nothrow);
#ifdef __linux__
    // Huge pages are quicker to look up at random, and to give back when a search is cancelled.
    if (memory && alignment == hugePage) {
        madvise(memory, bytes, MADV_HUGEPAGE);
    }
#endif
    return {static_cast<Bucket*>(memory), Release{alignment}};
}

void Table::Release::operator()(Bucket* buckets) const
{
    ::operator delete (buckets, std::align_val_t{alignment});
}

/// In a full bucket, the entry that stands for the shallowest search gives way.
void Table::insert(const Entry& entry)
{
    Bucket& bucket = bucketOf(entry.key);
    Slot* weakest = bucket.places.data();
    int fewestMoves = mostMoves + 1;
    for (Slot& slot : bucket.places) {
        const Entry held = slot.load();
        if (held.key == entry.key) {
            if (held.moves() < entry.moves()) {
                slot.store(entry);
            }
            return;
        }
        if (held.moves() < fewestMoves) {
            fewestMoves = held.moves();
            weakest = &slot;
        }
    }
    weakest->store(entry);
}

} // namespace chainfall::solver
