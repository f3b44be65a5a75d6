#include "editor/proof/card.h"

#include <QApplication>
#include <QPainter>

namespace chainfall::editor {

void paintCardGround(QPainter& painter, const QRect& card, const QStyleOption& option)
{
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    if (!isSelected && !option.state.testFlag(QStyle::State_MouseOver)) {
        return;
    }
    QColor tint = option.palette.color(QPalette::Active, QPalette::Highlight);
    tint.setAlpha(isSelected ? 48 : 20);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(tint);
    painter.setPen(isSelected ? QPen(option.palette.color(QPalette::Highlight)) : Qt::NoPen);
    painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.restore();
}

void paintCardLines(QPainter& painter, const QRect& box, const QList<CardLine>& lines,
                    const QStyleOption& option, Qt::Alignment align)
{
    const int pitch = option.fontMetrics.height() + 2;
    QRect place(box.left(), box.center().y() - pitch * static_cast<int>(lines.size()) / 2,
                box.width(), pitch);
    painter.save();
    for (const CardLine& line : lines) {
        QFont font = QApplication::font();
        font.setBold(!line.tone);
        painter.setFont(font);
        painter.setPen(line.tone ? colorOf(*line.tone, option.palette)
                                 : option.palette.color(QPalette::Text));
        painter.drawText(
            place, align | Qt::AlignVCenter,
            QFontMetrics(font).elidedText(line.text.simplified(), Qt::ElideRight, box.width()));
        place.translate(0, pitch);
    }
    painter.restore();
}

} // namespace chainfall::editor
