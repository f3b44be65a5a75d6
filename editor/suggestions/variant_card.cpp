#include "editor/suggestions/variant_card.h"

#include "editor/proof/card.h"
#include "editor/proof/verdict_text.h"
#include "view/art/preview.h"
#include "view/wording.h"

namespace chainfall::editor {

QString VariantCard::textOf(const solver::Variant& variant)
{
    return QStringList{movesText(variant.moves) + QStringLiteral(" · ")
                           + waysText(variant.profile, variant.solutions),
                       tr("Difficulty %1").arg(variant.difficulty),
                       tr("%n cell(s) changed", nullptr, variant.changed.size()),
                       tagsOf(variant.profile.techniques)}
        .join(u'\n');
}

QSize VariantCard::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return {0, std::max(92, option.fontMetrics.height() * 5)};
}

void VariantCard::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const
{
    constexpr int mostMarks = 8; // More would hide a new colouring, and say nothing.
    const solver::Variant& variant = variants_.at(index.row());
    const QRect card = option.rect.adjusted(2, 2, -2, -2);
    const QRect picture(card.left() + 3, card.top() + 3, card.height() - 6, card.height() - 6);
    paintCardGround(*painter, card, option);
    paintMarkedPreview(*painter, picture, variant.level,
                       variant.changed.size() <= mostMarks ? variant.changed : CellSet());
    QList<CardLine> lines;
    for (const QString& text : index.data().toString().split(u'\n')) {
        lines.append({text, lines.isEmpty() ? std::nullopt : std::optional(Tone::Neutral)});
    }
    paintCardLines(*painter, card.adjusted(picture.width() + 10, 0, -2, 0), lines, option);
}

} // namespace chainfall::editor
