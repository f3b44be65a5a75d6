#include "view/ui/ribbon.h"

#include "options/options.h"
#include "view/art/sprite.h"

#include <QEasingCurve>

namespace chainfall {

Ribbon::Ribbon(Clock& clock, QWidget* parent) : Interlude(clock, parent)
{
    setObjectName(QStringLiteral("ribbon"));
}

void Ribbon::announce(const QString& caption, const QString& title)
{
    constexpr int ticks = 96;
    caption_ = caption;
    title_ = title;
    setAccessibleName(title);
    run(ticks);
}

void Ribbon::paint(QPainter& painter, const QRectF& box)
{
    constexpr qreal slideShare = 0.2;
    const qreal fromEnd = std::min(progress(), 1 - progress());
    const qreal away =
        QEasingCurve(QEasingCurve::InQuad).valueForProgress(1 - fromEnd / slideShare);
    // It fades as it goes, since the end of a band that slid all the way would be an empty box.
    painter.setOpacity(1 - away);
    if (!options().reducedMotion) {
        painter.translate((progress() < 0.5 ? -away : away) * box.width() / 8, 0);
    }
    drawCached(painter, QLatin1String("ribbon") + caption_ + u'\n' + title_, box,
               [&](QPainter& own) { paintBand(own, box); });
}

void Ribbon::paintBand(QPainter& painter, const QRectF& band) const
{
    painter.fillRect(band, theme().gold);
    painter.fillRect(band.adjusted(0, 3, 0, -3), theme().accent);
    TextStyle caption = TextStyle::caption(Qt::AlignCenter);
    caption.color = theme().onAccent;
    drawLine(painter, band.adjusted(14, 11, -14, -53), caption_, caption);
    drawLine(painter, band.adjusted(14, 30, -14, -10), title_,
             {33, QFont::ExtraBold, theme().onAccent, Qt::AlignCenter});
}

} // namespace chainfall
