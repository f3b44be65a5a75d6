#include "editor/panels/level_delegate.h"

#include "editor/proof/card.h"
#include "view/art/preview.h"

namespace chainfall::editor {

QRect LevelDelegate::headingIn(const QRect& row, const QFontMetrics& metrics)
{
    return {row.left(), row.top(), row.width(), metrics.height() + 10};
}

QSize LevelDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int heading =
        model_.beginsSection(index) ? headingIn({}, option.fontMetrics).height() : 0;
    const int level = model_.isFolded(index) ? 0 : std::max(64, option.fontMetrics.height() * 4);
    return {0, heading + level};
}

void LevelDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    QRect card = option.rect;
    if (model_.beginsSection(index)) {
        paintHeading(*painter, option, index);
        card.setTop(headingIn(option.rect, option.fontMetrics).bottom() + 1);
    }
    if (!model_.isFolded(index)) {
        paintLevel(*painter, card.adjusted(3, 2, -3, -2), option, index);
    }
}

void LevelDelegate::paintHeading(QPainter& painter, const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const
{
    const QRect strip = headingIn(option.rect, option.fontMetrics).adjusted(0, 0, 0, -1);
    const bool isFolded = model_.isFolded(index);
    const QString name = index.data(Qt::EditRole).toString();
    painter.fillRect(strip, option.palette.window());
    if (isFolded) {
        paintCardGround(painter, strip, option);
    }
    if (!name.isEmpty()) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(strip.left() + arrowWidth / 2.0, QRectF(strip).center().y());
        painter.rotate(isFolded ? -90 : 0);
        painter.setPen(
            QPen(colorOf(Tone::Neutral, option.palette), 1.6, Qt::SolidLine, Qt::RoundCap));
        painter.drawPolyline(QPolygonF{{-4, -2}, {0, 2}, {4, -2}});
        painter.restore();
    }
    paintCardLines(painter, strip.adjusted(arrowWidth, 1, -4, 1),
                   {name.isEmpty() ? CardLine{tr("No section"), Tone::Neutral} : CardLine{name}},
                   option);
}

void LevelDelegate::paintLevel(QPainter& painter, const QRect& card,
                               const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    paintCardGround(painter, card, option);
    const QRect picture(card.left() + 4, card.top() + 4, card.height() - 12, card.height() - 8);
    paintPreview(painter, picture, model_.levelOf(index));
    // A narrow list shows the pictures alone, and leaves the words to the tooltip.
    if (const QRect box = card.adjusted(picture.width() + 10, 0, -2, 0); box.width() > 40) {
        const LevelStatus status = model_.statusOf(index);
        QList<CardLine> lines{{index.data().toString()}, {status.text, status.tone}};
        if (model_.isCover(index)) {
            lines.append({tr("Cover"), Tone::Neutral});
        }
        paintCardLines(painter, box, lines, option);
    }
}

void LevelDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                         const QModelIndex& /*index*/) const
{
    editor->setGeometry(headingIn(option.rect, option.fontMetrics));
}

} // namespace chainfall::editor
