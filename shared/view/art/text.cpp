#include "view/art/text.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QTextLayout>

#include <numbers>

namespace chainfall {
namespace {

QTextOption wrapping(Qt::Alignment align)
{
    QTextOption option(align);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

int smallestSize(const TextStyle& style)
{
    return style.size * 2 / 3;
}

} // namespace

TextStyle TextStyle::caption(Qt::Alignment align)
{
    return {13, QFont::DemiBold, theme().dimText, align, true};
}

QFont TextStyle::font() const
{
    QFont font(QStringList{QStringLiteral("Inter"), QGuiApplication::font().family()});
    font.setPixelSize(std::max(1, size));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    if (smallCapitals) {
        font.setCapitalization(QFont::AllUppercase);
        font.setLetterSpacing(QFont::AbsoluteSpacing, size * 0.09);
    }
    return font;
}

qreal lineWidth(const QString& text, const TextStyle& style)
{
    return QFontMetricsF(style.font()).horizontalAdvance(text);
}

void drawLine(QPainter& painter, const QRectF& box, const QString& text, TextStyle style)
{
    const QString line = text.simplified();
    const qreal width = lineWidth(line, style);
    if (width > box.width()) {
        style.size =
            std::max(smallestSize(style), static_cast<int>(style.size * box.width() / width - 0.2));
    }
    const QFont font = style.font();
    painter.setFont(font);
    painter.setPen(style.color);
    const QString shown = QFontMetricsF(font).elidedText(line, Qt::ElideRight, box.width() + 1);
    painter.drawText(box, static_cast<int>(style.align) | Qt::TextSingleLine | Qt::TextDontClip,
                     shown);
}

qreal wrappedHeight(const QString& text, qreal width, const TextStyle& style)
{
    QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator), style.font());
    layout.setTextOption(wrapping(style.align));
    layout.beginLayout();
    qreal height = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        height += std::ceil(line.height());
    }
    layout.endLayout();
    return text.isEmpty() ? 0 : height;
}

void drawWrapped(QPainter& painter, const QRectF& box, const QString& text, TextStyle style)
{
    const int smallest = smallestSize(style);
    while (style.size > smallest && wrappedHeight(text, box.width(), style) > box.height() + 1) {
        --style.size;
    }
    painter.setFont(style.font());
    painter.setPen(style.color);
    painter.drawText(box, text, wrapping(style.align));
}

void fillRounded(QPainter& painter, const QRectF& box, qreal radius, const QBrush& brush)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(box, radius, radius);
}

void strokeRounded(QPainter& painter, const QRectF& box, qreal radius, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box, radius, radius);
}

void fillCircle(QPainter& painter, QPointF center, qreal radius, const QBrush& brush)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(center, radius, radius);
}

void drawCheck(QPainter& painter, QPointF center, qreal radius, const QColor& color)
{
    fillCircle(painter, center, radius, color);
    painter.setPen(QPen(theme().ink, radius * 0.24, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{center + QPointF(-0.45, 0.02) * radius,
                                   center + QPointF(-0.12, 0.36) * radius,
                                   center + QPointF(0.46, -0.32) * radius});
}

void drawStar(QPainter& painter, QPointF center, qreal radius, const QColor& color)
{
    constexpr int corners = 10;
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal angle = 2 * std::numbers::pi * corner / corners;
        star << center
                    + QPointF(std::sin(angle), -std::cos(angle)) * radius
                          * (corner % 2 == 0 ? 1 : 0.5);
    }
    painter.setPen(QPen(color, radius * 0.18, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(color);
    painter.drawPolygon(star);
}

} // namespace chainfall
