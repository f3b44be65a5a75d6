#include "view/board/effects.h"

#include "view/wording.h"

#include <QLocale>

#include <numbers>

namespace chainfall {
namespace {

constexpr int badgeTicks = 55;
constexpr int squashTicks = 10;
constexpr int particleFadeTicks = 16;

int slotOf(Cell cell)
{
    return cell.row * CellSet::bounds.width + cell.column;
}

/// From 0 up to 1 and back, as `progress` goes from 0 to 1.
qreal thereAndBack(qreal progress)
{
    return std::sin(std::numbers::pi * std::clamp(progress, 0.0, 1.0));
}

} // namespace

void Effects::advance(const Events& events, const Game& game)
{
    ageAll();
    if (events.match) {
        noteMatch(*events.match, game);
    }
    if (events.refused) {
        // A Cascade swap that lines up nothing slides all the way there and back.
        const bool slides = game.level().swaps == Swaps::Matching;
        nudge_ = Nudge{*events.refused, slides ? 0.95 : 0.14, slides ? 20 : 10, age_};
    }
    if (events.swapped || events.rowEntered) {
        nudge_.reset();
    }
    if (events.slabCellsLanded > 0) {
        shakeTicks_ = std::min(14 + events.slabCellsLanded, 30);
    }
    for (const Cell cell : playAreaOf(game.level())) {
        if (events.popped.contains(cell)) {
            burst(rectOf(cell).center(), theme().shadesOf(matchedColors_[slotOf(cell)]).light, 9,
                  0.085);
        }
        if (events.landed.contains(cell)) {
            squashes_.push_back({cell, age_});
        }
    }
}

void Effects::celebrate(Area board)
{
    const QRectF box = rectOf(board);
    for (int fountain = 0; fountain < 7; ++fountain) {
        const QPointF center(box.left() + box.width() * (fountain + 0.5) / 7,
                             box.center().y() + random_.between(-1, 2));
        burst(center, theme().shadesOf(nthColor(fountain)).light, 14, 0.17);
    }
}

bool Effects::isActive() const
{
    return !particles_.empty() || !badges_.empty() || !squashes_.empty() || nudge_
           || shakeTicks_ > 0;
}

QRectF Effects::boxOf(Cell cell, qreal fraction) const
{
    QRectF box = rectOf(cell);
    if (nudge_ && (cell == nudge_->swap.first || cell == nudge_->swap.second)) {
        const Cell other = cell == nudge_->swap.first ? nudge_->swap.second : nudge_->swap.first;
        box.translate((rectOf(other).center() - box.center()) * nudgeOffset(fraction));
    }
    if (const auto squash = std::ranges::find(squashes_, cell, &Squash::cell);
        squash != squashes_.end()) {
        const qreal depth = 0.13 * thereAndBack((age_ - squash->born + fraction) / squashTicks);
        box.adjust(-depth / 4, depth, depth / 4, 0);
    }
    return box;
}

qreal Effects::shake() const
{
    return 0.005 * shakeTicks_ * std::sin(shakeTicks_ * 1.3);
}

void Effects::paint(CellPainter& painter, qreal fraction) const
{
    for (const Particle& particle : particles_) {
        const qreal life =
            std::min(1.0, static_cast<qreal>(particle.ticksLeft) / particleFadeTicks);
        fillCircle(painter.painter(), particle.position + particle.velocity * fraction,
                   particle.radius * life, faded(particle.color, 0.4 + life));
    }
    for (const Badge& badge : badges_) {
        paintBadge(painter, badge, fraction);
    }
}

void Effects::ageAll()
{
    constexpr qreal gravity = 0.005;
    ++age_;
    shakeTicks_ = std::max(0, shakeTicks_ - 1);
    for (Particle& particle : particles_) {
        particle.position += particle.velocity;
        particle.velocity = particle.velocity * 0.96 + QPointF(0, gravity);
        --particle.ticksLeft;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.ticksLeft == 0; });
    std::erase_if(badges_, [&](const Badge& badge) { return age_ - badge.born >= badgeTicks; });
    std::erase_if(squashes_,
                  [&](const Squash& squash) { return age_ - squash.born >= squashTicks; });
    if (nudge_ && age_ - nudge_->born >= nudge_->length) {
        nudge_.reset();
    }
}

void Effects::noteMatch(const Match& match, const Game& game)
{
    const Area board = playAreaOf(game.level());
    QRectF bounds;
    for (const Cell cell : board) {
        if (match.cells.contains(cell)) {
            matchedColors_[slotOf(cell)] = game.blockAt(cell);
            bounds |= rectOf(cell);
        }
    }
    QPointF center(std::clamp(bounds.center().x(), 0.9, board.width - 0.9),
                   std::max(bounds.top(), 2.4 - board.height));
    const auto addBadge = [&](const QString& text, const QColor& color) {
        badges_.push_back({center, text, color, age_});
        center.ry() -= 0.82;
    };
    if (game.level().rules == RuleSet::Cascade) {
        addBadge(Wording::tr("+%1").arg(QLocale().toString(match.points)), theme().text);
    } else if (match.size > 3) {
        addBadge(QString::number(match.size), theme().shadesOf(Color::Cyan).light);
    }
    if (match.chain > 1) {
        addBadge(Wording::tr("×%1").arg(match.chain), theme().gold);
    }
}

void Effects::burst(QPointF center, const QColor& color, int count, qreal speed)
{
    for (int index = 0; index < count; ++index) {
        const qreal angle = random_.below(628) / 100.0;
        const QPointF velocity = QPointF(std::cos(angle), std::sin(angle) - 0.5) * speed
                                 * random_.between(40, 100) / 100;
        const int life = random_.between(22, 36) + static_cast<int>(speed * 100);
        particles_.push_back({center, velocity, color, random_.between(4, 9) / 100.0, life});
    }
}

qreal Effects::nudgeOffset(qreal fraction) const
{
    return nudge_->distance * thereAndBack((age_ - nudge_->born + fraction) / nudge_->length);
}

void Effects::paintBadge(CellPainter& painter, const Badge& badge, qreal fraction) const
{
    const qreal progress = (age_ - badge.born + fraction) / badgeTicks;
    const TextStyle style{48, QFont::ExtraBold, theme().ink, Qt::AlignCenter};
    QRectF box(0, 0, lineWidth(badge.text, style) / 100 + 0.5, 0.72);
    box.moveCenter(badge.center - QPointF(0, 0.9 * (1 - std::pow(1 - progress, 3))));
    painter.painter().setOpacity(std::clamp(std::min(progress * 12, (1 - progress) * 4), 0.0, 1.0));
    fillRounded(painter.painter(), box.adjusted(-0.04, -0.04, 0.04, 0.04), 0.4,
                faded(theme().well, 0.6));
    fillRounded(painter.painter(), box, 0.36, badge.color);
    painter.text(box, badge.text, style);
    painter.painter().setOpacity(1);
}

} // namespace chainfall
