#include "view/art/text.h"

#include "options/options.h"
#include "view/art/sprite.h"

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

thread_local int usualSizesWanted = 0;
thread_local Transcript::Lines* transcribed = nullptr;

/// Small text gains the most, since a heading is large already.
TextStyle enlarged(TextStyle style)
{
    constexpr int mostGained = 7;
    style.size = std::min(qRound(style.size * textScale()), style.size + mostGained);
    return style;
}

void transcribe(const QPainter& painter, const QRectF& box, const QString& text)
{
    if (transcribed && !text.isEmpty()) {
        transcribed->append({text, painter.worldTransform().mapRect(box).toRect()});
    }
}

qreal widthAtItsSize(const QString& text, const TextStyle& style)
{
    return QFontMetricsF(style.font()).horizontalAdvance(text);
}

qreal heightAtItsSize(const QString& text, qreal width, const TextStyle& style)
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

} // namespace

qreal textScale()
{
    return usualSizesWanted == 0 && options().largeText ? 1.4 : 1;
}

UsualTextSize::UsualTextSize()
{
    ++usualSizesWanted;
}

UsualTextSize::~UsualTextSize()
{
    --usualSizesWanted;
}

Transcript::Transcript() : outer_(std::exchange(transcribed, &lines_)) { }

Transcript::~Transcript()
{
    transcribed = outer_;
}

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
    return widthAtItsSize(text, enlarged(style));
}

void drawLine(QPainter& painter, const QRectF& box, const QString& text, TextStyle style)
{
    transcribe(painter, box, text);
    const int smallest = smallestSize(style);
    style.size = std::max(style.size, std::min(enlarged(style).size, qRound(box.height() * 0.9)));
    // Letters may reach a little out of their box.
    if (!isBeingRedrawn(painter, box.adjusted(-2, -style.size / 4.0, 2, style.size / 4.0))) {
        return;
    }
    const QString line = text.simplified();
    const qreal width = widthAtItsSize(line, style);
    if (width > box.width()) {
        style.size = std::max(smallest, static_cast<int>(style.size * box.width() / width - 0.2));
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
    return heightAtItsSize(text, width, enlarged(style));
}

void drawWrapped(QPainter& painter, const QRectF& box, const QString& text, TextStyle style)
{
    transcribe(painter, box, text);
    const int smallest = smallestSize(style);
    style = enlarged(style);
    if (!isBeingRedrawn(painter, box.adjusted(-2, -2, 2, style.size))) {
        return;
    }
    for (; heightAtItsSize(text, box.width(), style) > box.height() + 1; --style.size) {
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
    // A value grows with large text only into the room that its caption can spare.
    const qreal spare = line.width() - 8 - widthAtItsSize(name, TextStyle::caption());
    const qreal wanted =
        std::max(widthAtItsSize(value, style), std::min(lineWidth(value, style), spare));
    const qreal width = std::min(wanted + 1, line.width() * 0.65);
    drawLine(painter, line.adjusted(0, 0, -width - 8, 0), name, TextStyle::caption());
    drawLine(painter, line.adjusted(line.width() - width, 0, 0, 0), value, style);
}

} // namespace chainfall
