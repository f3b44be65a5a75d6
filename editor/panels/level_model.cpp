#include "editor/panels/level_model.h"

#include "editor/dialogs/messages.h"
#include "editor/document/level_mime.h"
#include "editor/document/list_edits.h"
#include "view/wording.h"

#include <QMimeData>

#include <unordered_set>

namespace chainfall::editor {
namespace {

/// A drag that knows where it began, so that a drop in the same list can move instead of copy.
/// It holds entries and not positions, since the list may be reloaded while it is under way.
class LevelDrag : public QMimeData {
public:
    LevelDrag(const LevelModel* from, const Document& document, const std::vector<int>& positions)
        : source(from)
    {
        for (const int position : positions) {
            entries_.insert(document.entries()[position]);
        }
        putLevels(*this, document, positions);
    }

    /// Of those that are still there.
    std::vector<int> positionsIn(const Document& document) const
    {
        std::vector<int> positions;
        for (int index = 0; index < document.size(); ++index) {
            if (entries_.contains(document.entries()[index])) {
                positions.push_back(index);
            }
        }
        return positions;
    }

    const LevelModel* source;
    bool isSection = false;

private:
    std::unordered_set<Entry> entries_;
};

} // namespace

LevelModel::LevelModel(Document& document, const Prover& prover, QObject* parent)
    : QAbstractListModel(parent)
    , document_(document)
    , prover_(prover)
{
    connect(&document, &Document::listChanged, this, &LevelModel::search);
    connect(&document, &Document::levelEdited, this, [this](int level, const Entry& before) {
        const std::string& section = document_.entries()[level]->level.section;
        if (section != before->level.section) {
            sectionsWereEdited_ = true;
            folded_.erase(section); // A level that is being edited stays in sight.
        }
    });
    connect(&document, &Document::shownLevelChanged, this, [this] {
        if (std::exchange(sectionsWereEdited_, false)) {
            show(false);
        }
        if (const QModelIndex edited = indexOfLevel(document_.current()); edited.isValid()) {
            emit dataChanged(edited, edited);
        }
    });
    connect(&prover, &Prover::learned, this, &LevelModel::searchAgain);
    search();
}

void LevelModel::setSearch(const QString& text)
{
    search_ = text.trimmed();
    search();
}

void LevelModel::search()
{
    found_.clear();
    unjudged_.clear();
    for (int index = 0; index < document_.size(); ++index) {
        if (matchesSearch(search_, document_, index, prover_)) {
            found_.push_back(index);
        } else if (!prover_.isJudged(document_.entries()[index])) {
            unjudged_.push_back(index);
        }
    }
    show(true);
}

void LevelModel::searchAgain()
{
    const std::size_t before = found_.size();
    std::erase_if(unjudged_, [this](int index) {
        const bool isJudged = prover_.isJudged(document_.entries()[index]);
        if (isJudged && matchesSearch(search_, document_, index, prover_)) {
            found_.push_back(index);
        }
        return isJudged;
    });
    if (found_.size() > before) {
        std::ranges::sort(found_);
        show(false);
    }
}

std::vector<int> LevelModel::rowsToShow() const
{
    std::vector<int> rows = found_;
    if (search_.isEmpty() && !folded_.empty()) {
        std::erase_if(rows, [this](int index) {
            const std::string& section = document_.entries()[index]->level.section;
            return index > 0 && folded_.contains(section)
                   && document_.entries()[index - 1]->level.section == section;
        });
    }
    return rows;
}

/// Unless it has to, it leaves the view its selection and its place.
void LevelModel::show(bool resets)
{
    std::vector<int> rows = rowsToShow();
    std::vector<bool> headings;
    std::string_view last;
    for (const int level : rows) {
        const std::string_view section = document_.entries()[level]->level.section;
        headings.push_back(std::exchange(last, section) != section);
    }
    if (resets || rows != shown_) {
        beginResetModel();
        shown_ = std::move(rows);
        headings_ = std::move(headings);
        endResetModel();
    } else {
        headings_ = std::move(headings);
    }
    emit headingsChanged();
}

std::vector<int> LevelModel::levelsAt(const QModelIndexList& indexes) const
{
    std::vector<int> levels;
    for (const QModelIndex& index : indexes) {
        if (isFolded(index)) {
            std::ranges::copy(sectionAround(document_, levelAt(index)), std::back_inserter(levels));
        } else {
            levels.push_back(levelAt(index));
        }
    }
    std::ranges::sort(levels);
    return levels;
}

QModelIndex LevelModel::indexOfLevel(int level) const
{
    const auto after = std::ranges::upper_bound(shown_, level);
    const QModelIndex row = index(static_cast<int>(after - shown_.begin()) - 1);
    return row.isValid() && (levelAt(row) == level || isFolded(row)) ? row : QModelIndex();
}

int LevelModel::dropPositionAt(int row) const
{
    return row >= 0 && row < std::ssize(shown_) ? shown_[row] : document_.size();
}

LevelModel::Status LevelModel::statusOf(const QModelIndex& index) const
{
    return editor::statusOf(document_.entries()[levelAt(index)], prover_);
}

std::pair<QModelIndex, QModelIndex> LevelModel::sectionOf(const QModelIndex& index) const
{
    const std::vector<int> levels = sectionAround(document_, levelAt(index));
    const auto rowOf = [this](auto place) { return static_cast<int>(place - shown_.begin()); };
    return {this->index(rowOf(std::ranges::lower_bound(shown_, levels.front()))),
            this->index(rowOf(std::ranges::upper_bound(shown_, levels.back())) - 1)};
}

bool LevelModel::isFolded(const QModelIndex& index) const
{
    return !folded_.empty() && search_.isEmpty() && folded_.contains(levelOf(index).section);
}

void LevelModel::setFolded(const QModelIndex& index, bool folded)
{
    const std::string& section = levelOf(index).section;
    if (folded && !section.empty()) {
        folded_.insert(section);
    } else {
        folded_.erase(section);
    }
    show(false);
}

bool LevelModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    renameSection(document_, levelAt(index), value.toString().toStdString());
    return true;
}

int LevelModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

QVariant LevelModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return isFolded(index) ? data(index, Qt::EditRole)
                               : titleOf(levelOf(index), levelAt(index));
    case Qt::EditRole:
        return QString::fromStdString(levelOf(index).section);
    case Qt::AccessibleDescriptionRole:
        return statusOf(index).text;
    case Qt::ToolTipRole:
        return plainToolTip(data(index, Qt::DisplayRole).toString()
                            + (isFolded(index) ? QString() : u'\n' + statusOf(index).text));
    default:
        return {};
    }
}

Qt::ItemFlags LevelModel::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index)
           | (index.isValid() ? Qt::ItemIsDragEnabled | Qt::ItemIsEditable : Qt::ItemIsDropEnabled);
}

QStringList LevelModel::mimeTypes() const
{
    return {levelsMimeType()};
}

QMimeData* LevelModel::mimeData(const QModelIndexList& indexes) const
{
    auto* drag = new LevelDrag(this, document_, levelsAt(indexes));
    drag->isSection = dragsHeading_;
    return drag;
}

bool LevelModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int row,
                              int /*column*/, const QModelIndex& /*parent*/)
{
    const QModelIndex target = std::exchange(dropTarget_, {});
    const auto section = target.isValid() ? std::optional(levelOf(target).section) : std::nullopt;
    if (const auto* drag = dynamic_cast<const LevelDrag*>(data); drag && drag->source == this) {
        const std::vector<int> positions = drag->positionsIn(document_);
        if (positions.empty()) {
            return false;
        }
        if (drag->isSection) {
            moveSection(document_, positions.front(), dropPositionAt(row));
        } else {
            moveLevels(document_, positions, dropPositionAt(row), section);
        }
        return true;
    }
    Entries entries = levelsIn(*data);
    for (Entry& entry : entries) {
        entry = section ? inSection(entry, *section) : entry;
    }
    document_.insert(tr("Drop levels"), dropPositionAt(row), entries);
    return !entries.empty();
}

} // namespace chainfall::editor
