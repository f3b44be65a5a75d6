#include "view/art/text.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <QTextLayout>

namespace chainfall {
namespace {

/// Names each text that does not fit, when QT_LOGGING_RULES has "chainfall.text.info=true".
Q_LOGGING_CATEGORY(textLog, "chainfall.text", QtWarningMsg)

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
    if (shown != line) {
        qCInfo(textLog) << "Cut short:" << line;
    }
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
    for (; wrappedHeight(text, box.width(), style) > box.height() + 1; --style.size) {
        if (style.size <= smallest) {
            qCInfo(textLog) << "Overflows:" << text;
            break;
        }
    }
    painter.setFont(style.font());
    painter.setPen(style.color);
    painter.drawText(box, text, wrapping(style.align));
}

void drawFigure(QPainter& painter, const QRectF& line, const QString& name, const QString& value,
                const QColor& color)
{
    const TextStyle style{20, QFont::Bold, color, Qt::AlignRight | Qt::AlignVCenter};
    const qreal width = std::min(lineWidth(value, style) + 1, line.width() * 0.65);
    drawLine(painter, line.adjusted(0, 0, -width - 8, 0), name, TextStyle::caption());
    drawLine(painter, line.adjusted(line.width() - width, 0, 0, 0), value, style);
}

} // namespace chainfall
