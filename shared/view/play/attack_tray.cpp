#include "view/play/attack_tray.h"

#include "view/art/incoming_tray.h"
#include "view/wording.h"

namespace chainfall {
namespace {

/// The attacks that have yet to drop, in order and with the ticks at which they are due, as many
/// as a tray can show and count.
std::vector<Attack> attacksToCome(const Game& game)
{
    constexpr int most = 99;
    const Level& level = game.level();
    const stack::DropQueue& drops = game.stack().drops();
    const auto inRound = static_cast<int>(level.attacks.size());
    const int pending = drops.pending(level);
    const int count = level.attacksRepeat && pending > 0 ? most : std::min(pending, most);
    std::vector<Attack> attacks;
    for (int nth = inRound - pending; std::ssize(attacks) < count; ++nth) {
        Attack& attack = attacks.emplace_back(level.attacks[nth % inRound]);
        attack.tick += drops.delay() + nth / inRound * level.attacksRepeat.value_or(0);
    }
    return attacks;
}

stack::IncomingSlab slabOf(const Attack& attack, int now)
{
    using enum stack::IncomingSlab::Stage;
    return {static_cast<std::uint8_t>(attack.width), static_cast<std::uint8_t>(attack.height),
            attack.kind, attack.tick <= now ? Queued : OnItsWay};
}

} // namespace

AttackTray::AttackTray(QWidget* parent) : Panel(parent)
{
    setObjectName(QStringLiteral("attacks"));
}

void AttackTray::follow(const Game& game)
{
    if (game.level().attacks.empty()) {
        return;
    }
    const std::vector<Attack> attacks = attacksToCome(game);
    std::vector<stack::IncomingSlab> slabs;
    for (const Attack& attack : attacks) {
        if (attack.tick <= game.tick() + warningTicks) {
            slabs.push_back(slabOf(attack, game.tick()));
        }
    }
    QString text = tr("No more garbage");
    if (!slabs.empty()) {
        text = tr("Incoming slabs: %1").arg(slabs.size());
    } else if (!attacks.empty()) {
        text = tr("Next garbage in %1").arg(clockText(attacks.front().tick - game.tick()));
    }
    if (slabs != slabs_ || text != accessibleName()) {
        slabs_ = std::move(slabs);
        setAccessibleName(text);
        update();
    }
}

void AttackTray::paint(QPainter& painter, const QRectF& box)
{
    paintIncoming(painter, box, slabs_);
    if (slabs_.empty()) {
        drawLine(painter, box.adjusted(10, 0, -10, 0), accessibleName(),
                 {15, QFont::Normal, theme().dimText, Qt::AlignCenter});
    }
}

} // namespace chainfall
