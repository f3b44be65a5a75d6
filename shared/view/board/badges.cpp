#include "view/board/badges.h"

#include "view/wording.h"

#include <QEasingCurve>
#include <QLocale>

namespace chainfall {
namespace {

constexpr int badgeTicks = 55;

} // namespace

void Badges::add(const Match& match, const QRectF& bounds, const Level& level)
{
    const Area board = playAreaOf(level);
    QPointF center(std::clamp(bounds.center().x(), 0.9, board.width - 0.9),
                   std::max(bounds.top(), 2.4 - board.height));
    const auto stackUp = [&](const QString& text, Kind kind) {
        badges_.push_back({center, text, kind});
        center.ry() -= 0.82;
    };
    if (level.rules == RuleSet::Cascade) {
        stackUp(Wording::tr("+%1").arg(QLocale().toString(match.points)), Kind::Points);
    } else if (match.isCombo()) {
        stackUp(QString::number(match.size), Kind::Combo);
    }
    if (match.isLink()) {
        stackUp(Wording::tr("×%1").arg(match.chain), Kind::Chain);
    }
}

void Badges::age()
{
    for (Badge& badge : badges_) {
        ++badge.age;
    }
    std::erase_if(badges_, [](const Badge& badge) { return badge.age >= badgeTicks; });
}

QStringList Badges::texts() const
{
    QStringList all;
    std::ranges::transform(badges_, std::back_inserter(all), &Badge::text);
    return all;
}

void Badges::paint(CellPainter& painter, qreal fraction) const
{
    for (const Badge& badge : badges_) {
        paintBadge(painter, badge, fraction);
    }
}

QColor Badges::colorOf(Kind kind)
{
    if (kind == Kind::Points) {
        return theme().text;
    }
    return kind == Kind::Combo ? theme().legible(Color::Cyan) : theme().gold;
}

void Badges::paintBadge(CellPainter& painter, const Badge& badge, qreal fraction)
{
    const qreal progress = (badge.age + fraction) / badgeTicks;
    QRectF box(0, 0, 0.6 + 0.31 * static_cast<qreal>(badge.text.size()), 0.8);
    box.moveCenter(badge.center);
    box.translate(0, -0.9 * QEasingCurve(QEasingCurve::OutCubic).valueForProgress(progress));

    const QColor color = colorOf(badge.kind);
    painter.painter().setOpacity(std::clamp(std::min(progress * 12, (1 - progress) * 4), 0.0, 1.0));
    drawCached(painter.painter(), color.name() + badge.text, box, [&](QPainter& own) {
        fillRounded(own, box.adjusted(0.01, 0.01, -0.01, -0.01), 0.39, theme().well);
        fillRounded(own, box.adjusted(0.055, 0.055, -0.055, -0.055), 0.345, color);
        CellPainter(own).text(box, badge.text,
                              {48, QFont::ExtraBold, theme().ink, Qt::AlignCenter});
    });
    painter.painter().setOpacity(1);
}

} // namespace chainfall
