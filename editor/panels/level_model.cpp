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

private:
    std::unordered_set<Entry> entries_;
};

} // namespace

LevelModel::LevelModel(Document& document, const Prover& prover, QObject* parent)
    : QAbstractListModel(parent)
    , document_(document)
    , prover_(prover)
{
    connect(&document, &Document::listChanged, this, &LevelModel::rebuild);
    connect(&document, &Document::levelEdited, this, [this](int level) {
        if (const QModelIndex edited = indexOfLevel(level); edited.isValid()) {
            emit dataChanged(edited, edited);
        }
    });
    rebuild();
}

void LevelModel::setSearch(const QString& text)
{
    search_ = text.trimmed();
    rebuild();
}

void LevelModel::rebuild()
{
    const auto holdsSearch = [this](const std::string& text) {
        return QString::fromStdString(text).contains(search_, Qt::CaseInsensitive);
    };
    beginResetModel();
    shown_.clear();
    for (int index = 0; index < document_.size(); ++index) {
        const Level& level = document_.entries()[index]->level;
        if (search_.isEmpty() || titleOf(level, index).contains(search_, Qt::CaseInsensitive)
            || holdsSearch(level.section) || holdsSearch(level.hint)
            || level.id == search_.toStdString()) {
            shown_.push_back(index);
        }
    }
    endResetModel();
}

std::vector<int> LevelModel::levelsAt(const QModelIndexList& indexes) const
{
    std::vector<int> levels;
    for (const QModelIndex& index : indexes) {
        levels.push_back(levelAt(index));
    }
    std::ranges::sort(levels);
    return levels;
}

QModelIndex LevelModel::indexOfLevel(int level) const
{
    const auto found = std::ranges::lower_bound(shown_, level);
    return found != shown_.end() && *found == level
               ? index(static_cast<int>(found - shown_.begin()))
               : QModelIndex();
}

int LevelModel::dropPositionAt(int row) const
{
    return row >= 0 && row < std::ssize(shown_) ? shown_[row] : document_.size();
}

LevelModel::Status LevelModel::statusOf(const QModelIndex& index) const
{
    const Entry& entry = document_.entries()[levelAt(index)];
    const Proof* proof = prover_.proofOf(entry);
    if (entry->isBroken()) {
        return {tr("Has errors"), Tone::Bad};
    }
    if (proof && !proof->failure.isEmpty()) {
        return {tr("No answer"), Tone::Doubtful};
    }
    if (!proof || !proof->verdict) {
        return {tr("Solving…")};
    }
    const VerdictText verdict = describe(*proof->verdict, entry->level);
    if (verdict.tone != Tone::Bad && hasError(proof->findings)) {
        return {tr("Stale solution"), Tone::Bad};
    }
    return {verdict.brief, verdict.tone};
}

bool LevelModel::beginsSection(const QModelIndex& index) const
{
    const std::string& section = levelOf(index).section;
    return index.row() == 0 ? !section.empty()
                            : section != levelOf(index.siblingAtRow(index.row() - 1)).section;
}

int LevelModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

QVariant LevelModel::data(const QModelIndex& index, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return titleOf(levelOf(index), levelAt(index));
    case Qt::AccessibleDescriptionRole:
        return statusOf(index).text;
    case Qt::ToolTipRole:
        return plainToolTip(titleOf(levelOf(index), levelAt(index)) + u'\n' + statusOf(index).text);
    default:
        return {};
    }
}

Qt::ItemFlags LevelModel::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index)
           | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

QStringList LevelModel::mimeTypes() const
{
    return {levelsMimeType()};
}

QMimeData* LevelModel::mimeData(const QModelIndexList& indexes) const
{
    return new LevelDrag(this, document_, levelsAt(indexes));
}

bool LevelModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int row,
                              int /*column*/, const QModelIndex& /*parent*/)
{
    if (const auto* drag = dynamic_cast<const LevelDrag*>(data); drag && drag->source == this) {
        const std::vector<int> positions = drag->positionsIn(document_);
        if (!positions.empty()) {
            moveLevels(document_, positions, dropPositionAt(row));
        }
        return !positions.empty();
    }
    const Entries entries = levelsIn(*data);
    document_.insert(tr("Drop levels"), dropPositionAt(row), entries);
    return !entries.empty();
}

} // namespace chainfall::editor
