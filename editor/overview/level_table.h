#pragma once

#include "editor/proof/listing.h"
#include "solver/insight/likeness.h"

#include <QAbstractTableModel>

namespace chainfall::editor {

/// A row of figures for each level that matches a search. Sorting leaves the pack's order alone.
class LevelTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Number, Title, Section, Moves, Ways, Difficulty, Tags, Problems, Like, Columns };

    LevelTable(const Document& document, const Prover& prover, QObject* parent);

    void setSearch(const QString& text);
    int levelAt(int row) const { return rows_[row]; }
    /// -1 if it is not shown.
    int rowOf(int level) const;
    std::optional<solver::Likeness> likenessOf(int level) const;
    /// Such as "312 levels · with problems: 3 · near-duplicates: 2".
    QString summary() const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Empty cells come last, in either order.
    void sort(int column, Qt::SortOrder order) override;

private:
    QVariant valueOf(int level, int column) const;
    static QVariant provedValueOf(const Proof& proof, int column);
    void listRows();
    void seekLikenesses();
    bool isChecking() const;
    void noteNews();

    const Document& document_;
    const Prover& prover_;
    QString search_;
    int sortColumn_ = Number;
    Qt::SortOrder order_ = Qt::AscendingOrder;
    std::vector<int> rows_;
    std::vector<std::optional<solver::Likeness>> likenesses_; ///< Empty until they are known.
    bool boardsWereEdited_ = false;
    bool awaitsNews_ = false; ///< The rows, or their order, may yet change.
    Worker worker_;
};

} // namespace chainfall::editor
