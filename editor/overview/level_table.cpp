#include "editor/overview/level_table.h"

#include "editor/dialogs/messages.h"
#include "editor/proof/pack_review.h"
#include "editor/proof/verdict_text.h"
#include "view/wording.h"

#include <QApplication>

namespace chainfall::editor {
namespace {

QVariant unlessEmpty(const QString& text)
{
    return text.isEmpty() ? QVariant() : text.simplified();
}

} // namespace

LevelTable::LevelTable(const Document& document, const Prover& prover, QObject* parent)
    : QAbstractTableModel(parent)
    , document_(document)
    , prover_(prover)
{
    connect(&document, &Document::listChanged, this, [this] {
        seekLikenesses();
        listRows();
    });
    connect(&document, &Document::levelEdited, this, [this](int level, const Entry& before) {
        boardsWereEdited_ |=
            playedPartOf(before->level) != playedPartOf(document_.entries()[level]->level);
    });
    connect(&document, &Document::shownLevelChanged, this, [this] {
        if (std::exchange(boardsWereEdited_, false)) {
            seekLikenesses();
        }
    });
    connect(&prover, &Prover::learned, this, &LevelTable::noteNews);
    seekLikenesses();
    listRows();
}

void LevelTable::setSearch(const QString& text)
{
    search_ = text.trimmed();
    listRows();
}

void LevelTable::sort(int column, Qt::SortOrder order)
{
    sortColumn_ = column;
    order_ = order;
    listRows();
}

void LevelTable::listRows()
{
    std::vector<std::pair<QVariant, int>> keyed;
    for (int level = 0; level < document_.size(); ++level) {
        if (matchesSearch(search_, document_, level, prover_)) {
            keyed.emplace_back(valueOf(level, sortColumn_), level);
        }
    }
    std::ranges::stable_sort(keyed, [this](const auto& one, const auto& other) {
        if (one.first.isNull() || other.first.isNull()) {
            return !one.first.isNull();
        }
        return QVariant::compare(one.first, other.first)
               == (order_ == Qt::AscendingOrder ? QPartialOrdering::Less
                                                : QPartialOrdering::Greater);
    });
    awaitsNews_ = isChecking() && (!search_.isEmpty() || sortColumn_ >= Moves);
    beginResetModel();
    rows_.clear();
    for (const auto& [key, level] : keyed) {
        rows_.push_back(level);
    }
    endResetModel();
}

void LevelTable::seekLikenesses()
{
    likenesses_.clear();
    worker_.run(
        [entries = document_.entries()](const Worker::Cancelled& cancelled) {
            std::vector<const Level*> levels;
            for (const Entry& entry : entries) {
                levels.push_back(&entry->level);
            }
            return solver::likenessesAmong(levels, {.cancelled = &cancelled});
        },
        [this](const auto& found) {
            likenesses_ = found;
            noteNews();
        });
}

bool LevelTable::isChecking() const
{
    return worker_.isBusy() || judgedCount(document_, prover_) < document_.size();
}

/// Rows hold still while news comes in, and are put right when the last has come.
void LevelTable::noteNews()
{
    if (awaitsNews_ && !isChecking()) {
        listRows();
    }
    if (!rows_.empty()) {
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, Columns - 1));
    }
}

int LevelTable::rowOf(int level) const
{
    const auto found = std::ranges::find(rows_, level);
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

std::optional<solver::Likeness> LevelTable::likenessOf(int level) const
{
    return likenesses_.empty() ? std::nullopt : likenesses_[level];
}

QString LevelTable::summary() const
{
    const auto hasProblems = [this](const Entry& entry) {
        const Proof* proof = prover_.proofOf(entry);
        return proof != nullptr && (!proof->findings.empty() || proof->verdictProblem);
    };
    const auto alike =
        std::ranges::count_if(likenesses_, [](const auto& one) { return one.has_value(); });
    QStringList parts{
        tr("%n level(s)", nullptr, document_.size()),
        tr("with problems: %L1").arg(std::ranges::count_if(document_.entries(), hasProblems)),
        tr("near-duplicates: %L1").arg(alike)};
    if (isChecking()) {
        parts << tr("still checking…");
    }
    return parts.join(QStringLiteral(" · "));
}

int LevelTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int LevelTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Columns;
}

QVariant LevelTable::valueOf(int level, int column) const
{
    const Entry& entry = document_.entries()[level];
    switch (column) {
    case Number:
        return level + 1;
    case Title:
        return titleOf(entry->level, level).simplified();
    case Section:
        return unlessEmpty(QString::fromStdString(entry->level.section));
    case Like: {
        const std::optional<solver::Likeness> likeness = likenessOf(level);
        return likeness ? QVariant(likeness->other + 1) : QVariant();
    }
    default: {
        const Proof* proof = prover_.proofOf(entry);
        return proof ? provedValueOf(*proof, column) : QVariant();
    }
    }
}

QVariant LevelTable::provedValueOf(const Proof& proof, int column)
{
    if (column == Problems) {
        QStringList causes;
        for (const Diagnostic& problem : proof.problems()) {
            causes << problem.cause;
        }
        return unlessEmpty(causes.join(QLatin1String("; ")));
    }
    const solver::Verdict* solved = proof.minimum();
    if (!solved) {
        return {};
    }
    switch (column) {
    case Moves:
        return solved->moves;
    case Ways:
        return proof.profile.ways;
    case Difficulty:
        return solved->difficulty ? QVariant(*solved->difficulty) : QVariant();
    default:
        return unlessEmpty(tagsOf(proof.profile.techniques));
    }
}

QVariant LevelTable::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const int level = levelAt(index.row());
    const int column = index.column();
    if (role == Qt::ForegroundRole && column >= Problems) {
        return colorOf(Tone::Doubtful, QApplication::palette());
    }
    if (role == Qt::AccessibleTextRole && column == Number) {
        return valueOf(level, Title);
    }
    const QVariant value =
        role == Qt::DisplayRole || role == Qt::ToolTipRole ? valueOf(level, column) : QVariant();
    if (value.isNull()) {
        return {};
    }
    QString text = value.toString();
    if (column == Like) {
        text = (likenessOf(level)->isExact ? tr("same as %1") : tr("close to %1")).arg(text);
    } else if (column == Ways
               && prover_.proofOf(document_.entries()[level])->profile.mayHaveMoreWays) {
        text += u'+';
    }
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

QVariant LevelTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    const QStringList names{tr("No."),   tr("Title"),    tr("Section"),
                            tr("Moves"), tr("Ways"),     tr("Difficulty"),
                            tr("Tags"),  tr("Problems"), tr("Duplicate")};
    return names.at(section);
}

} // namespace chainfall::editor
