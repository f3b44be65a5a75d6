// The time to read, to write and to refuse large packs, in memory.

#include "formats/files.h"
#include "formats/pack.h"
#include "model/stack/well.h"
#include "tests/bench/timing.h"

#include <QRegularExpression>

#include <iostream>

namespace chainfall::bench {
namespace {

/// The size of a usual puzzle: six rows under a slab, a title, a goal, a limit and a solution.
Level puzzle(Random& random, int number)
{
    Level level;
    level.title = "Puzzle " + std::to_string(number);
    level.swaps = Swaps::Settled;
    Grid board;
    for (const Cell cell : Area{{0, 0}, stack::columns, 6}) {
        board.set(cell, nthColor(random.below(5)));
    }
    level.board = board;
    level.garbage = {{.area = {{0, 6}, 4, 1}}};
    level.goal.clearAll = true;
    level.limits.moves = 3;
    level.solution = parseMoves("a1-b1 c2-d2 e3-f3").moves;
    return level;
}

double secondsToRead(const QByteArray& bytes, int levels, int runs)
{
    return medianOf(runs, [&] {
        LoadedPack loaded;
        const double seconds = secondsFor([&] { loaded = readPack(bytes); });
        if (!loaded.pack || std::ssize(loaded.pack->entries) != levels
            || !messagesOf(loaded, {}).isEmpty()) {
            throw std::logic_error("the pack was not read back");
        }
        return seconds;
    });
}

void measure(int levels, int runs)
{
    Random random(1);
    Pack pack;
    for (int number = 1; number <= levels; ++number) {
        pack.entries.push_back({puzzle(random, number)});
    }
    makeMissingIds(pack);
    QByteArray bytes;
    const double writing =
        medianOf(runs, [&] { return secondsFor([&] { bytes = writePack(pack); }); });
    const QRegularExpression idKey(QStringLiteral(R"("id": "[^"]*",)"));
    const QByteArray withoutIds = QString::fromUtf8(bytes).remove(idKey).toUtf8();

    std::cout.precision(3);
    std::cout << levels << " levels, " << static_cast<double>(bytes.size()) / 1e6 << " MB: read "
              << secondsToRead(bytes, levels, runs) << " s, read without ids "
              << secondsToRead(withoutIds, levels, runs) << " s, write " << writing << " s\n";
}

/// The largest file that is allowed, with one key over and over.
void measureRefusal(const QByteArray& key)
{
    const QByteArray member = '"' + key + "\":0,";
    const QByteArray bytes = '{' + member.repeated((largestFile - 2) / member.size()) + '}';
    const double seconds = medianOf(3, [&] {
        return secondsFor([&] {
            if (readPack(bytes).pack) {
                throw std::logic_error("the file was not refused");
            }
        });
    });
    std::cout << "64 MiB of the key " << key.toStdString() << ": refused in " << seconds << " s\n";
}

} // namespace
} // namespace chainfall::bench

int main()
{
    chainfall::bench::measure(10'000, 5);
    chainfall::bench::measure(chainfall::mostLevels, 1);
    chainfall::bench::measureRefusal("a");
    chainfall::bench::measureRefusal("rules");
}
