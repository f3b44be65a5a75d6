#include "net/deed.h"

#include "model/stack/well.h"
#include "net/parting.h"

namespace chainfall::net {
namespace {

constexpr int raiseFlag = 64;

/// From 1, since 0 is none.
int numberOf(std::optional<Cell> left)
{
    return left ? 1 + left->row * stack::cursorArea.width + left->column : 0;
}

std::optional<Cell> cellNumbered(int number)
{
    insist(number <= stack::cursorArea.size());
    const int width = stack::cursorArea.width;
    return number > 0 ? std::optional(Cell{(number - 1) % width, (number - 1) / width})
                      : std::nullopt;
}

} // namespace

QByteArray bytesOf(const Deed& deed)
{
    const int swap = deed.input.swap ? numberOf(deed.input.swap->first) : 0;
    return QByteArray()
        .append(static_cast<char>(swap + (deed.input.raise ? raiseFlag : 0)))
        .append(static_cast<char>(numberOf(deed.cursor)));
}

QByteArray bytesOfSwaps(const Moves& moves)
{
    QByteArray bytes;
    for (const Move& move : moves) {
        if (move.swap) {
            bytes.append(static_cast<char>(numberOf(move.swap->first)));
        }
    }
    return bytes;
}

std::vector<Deed> deedsIn(const QByteArray& bytes)
{
    insist(bytes.size() % 2 == 0);
    std::vector<Deed> deeds;
    for (qsizetype at = 0; at < bytes.size(); at += 2) {
        const int move = static_cast<quint8>(bytes[at]);
        Deed deed{{.raise = move >= raiseFlag}, cellNumbered(static_cast<quint8>(bytes[at + 1]))};
        if (const auto left = cellNumbered(deed.input.raise ? move - raiseFlag : move)) {
            deed.input.swap = Swap::rightOf(*left);
        }
        deeds.push_back(deed);
    }
    return deeds;
}

std::vector<Swap> swapsIn(const QByteArray& bytes)
{
    std::vector<Swap> swaps;
    for (const char byte : bytes) {
        const std::optional<Cell> left = cellNumbered(static_cast<quint8>(byte));
        insist(left.has_value());
        swaps.push_back(Swap::rightOf(*left));
    }
    return swaps;
}

} // namespace chainfall::net
