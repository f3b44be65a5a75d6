#include "editor/overview/overview.h"

#include "editor/dialogs/messages.h"
#include "editor/proof/card.h"
#include "view/art/preview.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTabWidget>
#include <QTableView>

namespace chainfall::editor {
namespace {

class PictureCard : public QStyledItemDelegate {
public:
    PictureCard(const Document& document, const Prover& prover, LevelTable& table)
        : QStyledItemDelegate(&table)
        , document_(document)
        , prover_(prover)
        , table_(table)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {132, 112 + 2 * option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Entry& entry = document_.entries()[table_.levelAt(index.row())];
        const auto textIn = [&](int column) {
            return index.siblingAtColumn(column).data().toString();
        };
        const QRect card = option.rect.adjusted(2, 2, -2, -2);
        const QRect picture(card.center().x() - 46, card.top() + 5, 94, 94);
        const LevelStatus status = textIn(LevelTable::Like).isEmpty()
                                       ? statusOf(entry, prover_)
                                       : LevelStatus{textIn(LevelTable::Like), Tone::Doubtful};
        paintCardGround(*painter, card, option);
        paintPreview(*painter, picture, entry->level);
        paintCardLines(
            *painter, card.adjusted(3, picture.height() + 6, -3, 0),
            {{Overview::tr("%1. %2").arg(textIn(LevelTable::Number), textIn(LevelTable::Title))},
             {status.text, status.tone}},
            option, Qt::AlignHCenter);
    }

private:
    const Document& document_;
    const Prover& prover_;
    const LevelTable& table_;
};

} // namespace

Overview::Overview(Document& document, const Prover& prover, QWidget* parent)
    : QDialog(parent)
    , document_(document)
    , table_(new LevelTable(document, prover, this))
    , selection_(new QItemSelectionModel(table_, this))
    , summary_(plainLabel())
    , comparison_(new Comparison(document, prover, this))
    , curve_(new DifficultyCurve(document, prover, this))
    , level_(document.current())
{
    setWindowTitle(tr("Pack Overview"));
    resize(parent->window()->size() * 0.94);
    summary_->setObjectName(QStringLiteral("packSummary"));
    auto* search = new QLineEdit;
    search->setObjectName(QStringLiteral("overviewSearch"));
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search levels"));
    search->setClearButtonEnabled(true);
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(buildPictures(prover), tr("&Pictures"));
    tabs->addTab(buildTable(), tr("&Table"));
    tabs->setCornerWidget(search);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Go to Level"));

    auto* layout = new QGridLayout(this);
    layout->addWidget(tabs, 0, 0);
    layout->addWidget(comparison_, 0, 1);
    layout->addWidget(curve_, 1, 0, 1, 2);
    layout->addWidget(summary_, 2, 0);
    layout->addWidget(buttons, 2, 1);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 1);

    connect(search, &QLineEdit::textChanged, table_, &LevelTable::setSearch);
    connect(buttons, &QDialogButtonBox::accepted, this, &Overview::goToCurrent);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(curve_, &DifficultyCurve::picked, this, &Overview::selectLevel);
    connect(selection_, &QItemSelectionModel::selectionChanged, this, &Overview::followSelection);
    connect(table_, &LevelTable::dataChanged, this, &Overview::followSelection);
    connect(table_, &LevelTable::modelReset, this, [this] { selectLevel(level_); });
    connect(tabs, &QTabWidget::currentChanged, this, [this, tabs] {
        static_cast<QAbstractItemView*>(tabs->currentWidget())
            ->scrollTo(selection_->currentIndex());
    });
    selectLevel(level_);
    tabs->currentWidget()->setFocus();
}

void Overview::adopt(QAbstractItemView& view, const char* name, const QString& title)
{
    view.setObjectName(QLatin1String(name));
    view.setAccessibleName(title);
    view.setModel(table_);
    view.setSelectionModel(selection_);
    view.setSelectionMode(QAbstractItemView::ExtendedSelection);
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    connect(&view, &QAbstractItemView::doubleClicked, this, &Overview::goToCurrent);
}

QAbstractItemView* Overview::buildPictures(const Prover& prover)
{
    auto* view = new QListView;
    adopt(*view, "overviewPictures", tr("Pictures"));
    view->setItemDelegate(new PictureCard(document_, prover, *table_));
    view->setFlow(QListView::LeftToRight);
    view->setWrapping(true);
    view->setResizeMode(QListView::Adjust);
    view->setUniformItemSizes(true);
    return view;
}

QAbstractItemView* Overview::buildTable()
{
    auto* view = new QTableView;
    adopt(*view, "overviewTable", tr("Table"));
    view->setShowGrid(false);
    view->setAlternatingRowColors(true);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->verticalHeader()->hide();
    QHeaderView& header = *view->horizontalHeader();
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setHighlightSections(false);
    header.setSortIndicator(LevelTable::Number, Qt::AscendingOrder);
    view->setSortingEnabled(true);
    for (int column = 0; column < LevelTable::Columns; ++column) {
        const bool isText = column == LevelTable::Title || column == LevelTable::Section
                            || column == LevelTable::Tags || column == LevelTable::Problems;
        header.resizeSection(column, std::max(header.sectionSizeHint(column), isText ? 110 : 52));
        auto* byKey = new QAction(view);
        byKey->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + column));
        connect(byKey, &QAction::triggered, view, [view, &header, column] {
            const bool turns = header.sortIndicatorSection() == column
                               && header.sortIndicatorOrder() == Qt::AscendingOrder;
            view->sortByColumn(column, turns ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
        addAction(byKey);
    }
    header.resizeSection(LevelTable::Like, 100);
    header.setSectionResizeMode(LevelTable::Tags, QHeaderView::Stretch);
    header.setSectionResizeMode(LevelTable::Problems, QHeaderView::Stretch);
    return view;
}

/// If it is not among the rows, the first of those is selected.
void Overview::selectLevel(int level)
{
    selection_->setCurrentIndex(table_->index(std::max(0, table_->rowOf(level)), 0),
                                QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    followSelection();
}

/// A level on its own is shown beside its near-duplicate.
void Overview::followSelection()
{
    std::vector<int> levels;
    for (const QItemSelectionRange& range : selection_->selection()) {
        for (int row = range.top(); row <= range.bottom() && levels.size() < 2; ++row) {
            if (std::ranges::count(levels, table_->levelAt(row)) == 0) {
                levels.push_back(table_->levelAt(row));
            }
        }
    }
    level_ = levels.empty() ? level_ : levels.back();
    curve_->setMarked(levels.empty() ? std::nullopt : std::optional(level_));
    if (const auto likeness = levels.size() == 1 ? table_->likenessOf(level_) : std::nullopt) {
        levels.push_back(likeness->other);
    }
    comparison_->setLevels(std::move(levels));
    summary_->setText(table_->summary());
}

void Overview::goToCurrent()
{
    if (const QModelIndex index = selection_->currentIndex(); index.isValid()) {
        document_.setCurrent(table_->levelAt(index.row()));
        accept();
    }
}

} // namespace chainfall::editor
