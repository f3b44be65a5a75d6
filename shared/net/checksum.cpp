#include "net/checksum.h"

#include <QtEndian>

namespace chainfall::net {
namespace {

void addWell(PositionKey& key, const stack::Well& well)
{
    for (const stack::Square& square : well.usedSquares()) {
        key.addAll({static_cast<int>(square.color), static_cast<int>(square.motion), square.slab,
                    square.timer, square.marks.chaining ? 1 : 0});
    }
    for (const stack::Slab& slab : well.slabs()) {
        key.addAll({static_cast<int>(slab.kind), static_cast<int>(slab.motion), slab.timer});
    }
}

void addGame(PositionKey& key, const Game& game)
{
    const stack::Riser& riser = game.stack().riser();
    key.addAll({game.tick(), static_cast<int>(game.outcome()), game.tally().score,
                game.tally().moves, game.stack().chainCounter(), riser.sixteenths(),
                riser.counter(), riser.stopTime(), riser.shakeTime(), riser.health()});
    addWell(key, game.stack().well());
    for (const Color color : game.stack().supply().waitingRow()) {
        key.add(static_cast<int>(color));
    }
}

} // namespace

QByteArray checksumOf(const Duel& duel)
{
    PositionKey key;
    for (const int player : {0, 1}) {
        addGame(key, duel.game(player));
        for (const stack::IncomingSlab& slab : duel.incoming(player)) {
            key.addAll({slab.width, slab.height, static_cast<int>(slab.stage), slab.dueTick});
        }
    }
    QByteArray bytes(sizeof key.second, 0);
    qToBigEndian<quint64>(key.second, bytes.data());
    return bytes;
}

} // namespace chainfall::net
