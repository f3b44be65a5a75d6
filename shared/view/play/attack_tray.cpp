#include "view/play/attack_tray.h"

#include "view/art/incoming_tray.h"
#include "view/wording.h"

namespace chainfall {
namespace {

/// The attacks that have yet to drop, in order, as many as a tray can show and count.
std::vector<Attack> attacksToCome(const Game& game)
{
    constexpr int most = 99;
    const std::vector<Attack>& all = game.level().attacks;
    const int pending = all.empty() ? 0 : game.stack().drops().pending(game.level());
    return {all.end() - pending, all.end() - pending + std::min(pending, most)};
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
