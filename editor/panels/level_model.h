#pragma once

#include "editor/proof/listing.h"
#include "editor/proof/verdict_text.h"

#include <QAbstractListModel>

#include <set>

namespace chainfall::editor {

/// The levels that match a search, a row each, but one row for all of a folded section. The first
/// row of a section carries its heading, and editing a row renames that. Levels are dragged as the
/// text of a pack, so that they can be dropped in another window too.
class LevelModel : public QAbstractListModel {
    Q_OBJECT

public:
    using Status = LevelStatus;

    LevelModel(Document& document, const Prover& prover, QObject* parent);

    /// Levels join the list as their verdicts come in. Nothing is folded during a search.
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
    bool isCover(const QModelIndex& index) const
    {
        return levelOf(index).id == document_.info().cover;
    }

    bool hasHeadings() const { return std::ranges::count(headings_, true) > 0; }
    bool beginsSection(const QModelIndex& index) const { return headings_[index.row()]; }
    /// The first and the last row of this row's section.
    std::pair<QModelIndex, QModelIndex> sectionOf(const QModelIndex& index) const;
    bool isFolded(const QModelIndex& index) const;
    void setFolded(const QModelIndex& index, bool folded);

    /// The next drag is of a heading, and so moves its section whole.
    void aimDrag(bool isOfHeading) { dragsHeading_ = isOfHeading; }
    /// The next drop is on this row, and so joins its section.
    void aimDrop(const QModelIndex& index) { dropTarget_ = index; }

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override
    {
        return Qt::CopyAction | Qt::MoveAction;
    }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    /// Rows may have gained or lost a heading.
    void headingsChanged();

private:
    void search();
    void searchAgain();
    std::vector<int> rowsToShow() const;
    void show(bool resets);

    Document& document_;
    const Prover& prover_;
    QString search_;
    std::vector<int> found_;
    std::vector<int> unjudged_; ///< Not found, but their verdicts may yet match.
    std::vector<int> shown_;
    std::vector<bool> headings_; ///< For each row.
    std::set<std::string> folded_;
    bool sectionsWereEdited_ = false;
    bool dragsHeading_ = false;
    QPersistentModelIndex dropTarget_;
};

} // namespace chainfall::editor
