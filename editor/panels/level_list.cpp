#include "editor/panels/level_list.h"

#include <QLineEdit>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace chainfall::editor {

LevelList::LevelList(Document& document, const Prover& prover, QWidget* parent)
    : QWidget(parent)
    , document_(document)
    , model_(new LevelModel(document, prover, this))
    , search_(new QLineEdit)
    , besideSearch_(new QToolButton(this))
    , view_(new LevelView(*model_, this))
    , toolBar_(new QToolBar)
{
    search_->setObjectName(QStringLiteral("search"));
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search levels"));
    search_->setToolTip(
        tr("Finds titles, sections, verdicts and tags. Enter goes to the next hit."));
    search_->setClearButtonEnabled(true);
    toolBar_->setIconSize({18, 18});

    besideSearch_->setAutoRaise(true);
    besideSearch_->setFocusPolicy(Qt::NoFocus);

    auto* top = new QHBoxLayout;
    top->addWidget(search_);
    top->addWidget(besideSearch_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(view_);
    layout->addWidget(toolBar_);
    setTabOrder(search_, view_);

    connect(search_, &QLineEdit::textChanged, model_, &LevelModel::setSearch);
    connect(search_, &QLineEdit::textChanged, this, &LevelList::showCurrent);
    connect(search_, &QLineEdit::returnPressed, this, &LevelList::goToHit);
    connect(model_, &LevelModel::modelReset, this, &LevelList::restoreSelection);
    connect(&prover, &Prover::learned, view_->viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::infoChanged, view_->viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::currentChanged, this, [this] {
        if (!model_->indexOfLevel(document_.current()).isValid()) {
            search_->clear();
        }
        showCurrent();
    });
    QItemSelectionModel* selection = view_->selectionModel();
    connect(selection, &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid() && index != model_->indexOfLevel(document_.current())) {
                    document_.setCurrent(model_->levelAt(index));
                }
            });
    connect(selection, &QItemSelectionModel::selectionChanged, this, [this, selection] {
        document_.select(model_->levelsAt(selection->selectedIndexes()));
    });
    showCurrent();
}

std::vector<int> LevelList::selectedLevels() const
{
    const std::vector<int> levels = model_->levelsAt(view_->selectionModel()->selectedIndexes());
    return levels.empty() ? std::vector{document_.current()} : levels;
}

void LevelList::offerBesideSearch(QAction* action)
{
    besideSearch_->setDefaultAction(action);
}

void LevelList::focusSearch()
{
    search_->setFocus();
    search_->selectAll();
}

void LevelList::showCurrent()
{
    const QModelIndex index = model_->indexOfLevel(document_.current());
    if (index.isValid() && index != view_->currentIndex()) {
        view_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    }
    if (index.isValid()) {
        view_->scrollTo(index);
    }
}

/// A level that is out of the list is no longer selected, so that nothing edits it unseen.
void LevelList::restoreSelection()
{
    QItemSelection rows;
    for (const int level : document_.selected()) {
        const QModelIndex index = model_->indexOfLevel(level);
        if (!index.isValid()) {
            continue;
        }
        if (!rows.isEmpty() && rows.last().bottom() + 1 >= index.row()) {
            rows.last() = {rows.last().topLeft(), index};
        } else {
            rows.select(index, index);
        }
    }
    document_.select({});
    view_->setAutoScroll(false);
    view_->selectionModel()->setCurrentIndex(model_->indexOfLevel(document_.current()),
                                             QItemSelectionModel::NoUpdate);
    view_->setAutoScroll(true);
    view_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void LevelList::goToHit()
{
    if (const int rows = model_->rowCount({}); rows > 0) {
        const int next = (model_->indexOfLevel(document_.current()).row() + 1) % rows;
        document_.setCurrent(model_->levelAt(model_->index(next)));
    }
}

} // namespace chainfall::editor
