#include "editor/panels/problem_list.h"

#include "editor/dialogs/messages.h"
#include "editor/proof/tone.h"
#include "view/wording.h"

#include <QPainter>
#include <QScrollBar>

namespace chainfall::editor {
namespace {

class ProblemModel : public QAbstractListModel {
public:
    struct Item {
        int level;
        Entry entry;
        Diagnostic problem;
    };

    ProblemModel(const Document& document, const Prover& prover, QWidget* view)
        : QAbstractListModel(view)
        , document_(document)
        , prover_(prover)
        , view_(view)
    {
    }

    int unjudged() const { return unjudged_; }
    const Item& at(const QModelIndex& index) const { return items_[index.row()]; }

    /// Rows come and go only at the end, so that the view keeps its place.
    void gather()
    {
        std::vector<Item> items = collect();
        const auto before = static_cast<int>(items_.size());
        const auto after = static_cast<int>(items.size());
        if (after > before) {
            beginInsertRows({}, before, after - 1);
            items_ = std::move(items);
            endInsertRows();
        } else if (after < before) {
            beginRemoveRows({}, after, before - 1);
            items_ = std::move(items);
            endRemoveRows();
        } else {
            items_ = std::move(items);
        }
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(items_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid()) {
            return {};
        }
        const Item& item = at(index);
        const auto text = [&] {
            return Diagnostic::error(item.problem.place, item.problem.cause)
                .text({titleOf(item.entry->level, item.level)})
                .simplified();
        };
        switch (role) {
        case Qt::DisplayRole:
            return text();
        case Qt::ToolTipRole:
            return plainToolTip(text());
        case Qt::ForegroundRole:
            return colorOf(item.problem.isError() ? Tone::Bad : Tone::Doubtful, view_->palette());
        default:
            return {};
        }
    }

private:
    std::vector<Item> collect()
    {
        unjudged_ = 0;
        std::vector<Item> items;
        for (int level = 0; level < document_.size(); ++level) {
            const Entry& entry = document_.entries()[level];
            const Proof* proof = prover_.proofOf(entry);
            unjudged_ += proof != nullptr && proof->isJudged() ? 0 : 1;
            for (const Diagnostic& problem : proof ? proof->problems() : entry->diagnostics) {
                items.push_back({level, entry, problem});
            }
        }
        return items;
    }

    const Document& document_;
    const Prover& prover_;
    QWidget* view_;
    std::vector<Item> items_;
    int unjudged_ = 0;
};

} // namespace

ProblemList::ProblemList(const Document& document, const Prover& prover, QWidget* parent)
    : QuietList(parent)
{
    auto* problems = new ProblemModel(document, prover, this);
    setObjectName(QStringLiteral("problems"));
    setAccessibleName(tr("Problems"));
    setModel(problems);
    setSpacing(2);
    setResizeMode(QListView::Adjust);
    setVerticalScrollMode(QListView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&prover, &Prover::learned, this, [this, problems] {
        constexpr int mostToWrap = 200; // Lines of one height need no measuring.
        problems->gather();
        unjudged_ = problems->unjudged();
        const int count = problems->rowCount({});
        setUniformItemSizes(count > mostToWrap);
        setWordWrap(count <= mostToWrap);
        if (wordWrap()) {
            scheduleDelayedItemsLayout();
        }
        viewport()->update();
        emit countChanged(count);
    });
    const auto jump = [this, problems](const QModelIndex& index) {
        if (index.isValid()) { // A click's first signal may have made the list shorter.
            emit jumpWanted(problems->at(index).level, problems->at(index).problem.cell);
        }
    };
    connect(this, &QListView::clicked, this, jump);
    connect(this, &QListView::activated, this, jump);
}

void ProblemList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(colorOf(Tone::Neutral, palette()));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         isChecking() ? tr("Checking %n level(s)…", nullptr, unjudged_)
                                      : tr("No problems in this pack"));
    }
}

} // namespace chainfall::editor
