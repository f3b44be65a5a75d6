#pragma once

#include "editor/proof/prover.h"
#include "editor/proof/verdict_text.h"

#include <QAbstractListModel>

namespace chainfall::editor {

/// The levels that match a search, for a list view. Levels are dragged as the text of a pack, so
/// that they can be dropped in another window too.
class LevelModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Status {
        QString text;
        Tone tone = Tone::Neutral;
    };

    LevelModel(Document& document, const Prover& prover, QObject* parent);

    /// Looks in titles, sections, ids and hints.
    void setSearch(const QString& text);

    /// Positions in the pack, for rows of the list, and back.
    int levelAt(const QModelIndex& index) const { return shown_[index.row()]; }
    std::vector<int> levelsAt(const QModelIndexList& indexes) const;
    QModelIndex indexOfLevel(int level) const;
    /// The position in the pack before which a drop at this row goes.
    int dropPositionAt(int row) const;

    const Level& levelOf(const QModelIndex& index) const
    {
        return document_.entries()[levelAt(index)]->level;
    }
    Status statusOf(const QModelIndex& index) const;
    bool beginsSection(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override
    {
        return Qt::CopyAction | Qt::MoveAction;
    }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    void rebuild();

    Document& document_;
    const Prover& prover_;
    QString search_;
    std::vector<int> shown_;
};

} // namespace chainfall::editor
