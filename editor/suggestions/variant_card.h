#pragma once

#include "solver/suggest.h"

#include <QStyledItemDelegate>

namespace chainfall::editor {

/// Draws the variant of each row, with its changes marked.
class VariantCard : public QStyledItemDelegate {
    Q_OBJECT

public:
    VariantCard(const std::vector<solver::Variant>& variants, QObject* parent)
        : QStyledItemDelegate(parent)
        , variants_(variants)
    {
    }

    /// What the card says, a line each.
    static QString textOf(const solver::Variant& variant);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const std::vector<solver::Variant>& variants_;
};

} // namespace chainfall::editor
