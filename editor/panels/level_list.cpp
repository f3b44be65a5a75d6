#include "editor/panels/level_list.h"

#include <QApplication>
#include <QLineEdit>
#include <QScopedValueRollback>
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
    connect(&document, &Document::currentChanged, this, &LevelList::followCurrent);
    QItemSelectionModel* selection = view_->selectionModel();
    connect(selection, &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid() && index != model_->indexOfLevel(document_.current())) {
                    const QScopedValueRollback choosing(isChoosing_, true);
                    document_.setCurrent(model_->levelAt(index));
                }
            });
    connect(selection, &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& /*selected*/, const QItemSelection& deselected) {
                followSelection(deselected);
            });
    showCurrent();
}

std::vector<int> LevelList::selectedLevels() const
{
    return selected_.empty() ? std::vector{document_.current()} : selected_;
}

void LevelList::setSelected(std::vector<int> levels)
{
    selected_ = std::move(levels);
    document_.select(selected_);
}

/// A level that is gone to in any other way than by its folded heading comes into sight.
void LevelList::followCurrent()
{
    if (!model_->indexOfLevel(document_.current()).isValid()) {
        search_->clear();
    }
    if (const QModelIndex index = model_->indexOfLevel(document_.current());
        index.isValid() && !isChoosing_ && model_->isFolded(index)) {
        model_->setFolded(index, false);
    }
    showCurrent();
}

/// The form shows the current level, so that must not be one that was just dropped.
void LevelList::followSelection(const QItemSelection& deselected)
{
    QItemSelectionModel* selection = view_->selectionModel();
    const QModelIndexList rows = selection->selectedIndexes();
    setSelected(model_->levelsAt(rows));
    if (!rows.isEmpty() && deselected.contains(view_->currentIndex())
        && QApplication::keyboardModifiers().testFlag(Qt::ControlModifier)) {
        selection->setCurrentIndex(rows.last(), QItemSelectionModel::NoUpdate);
    }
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
    if (!index.isValid()) {
        return;
    }
    if (index != view_->currentIndex()) {
        view_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        setSelected({document_.current()});
    }
    view_->scrollTo(index);
}

/// A level that is out of the list is no longer selected, so that nothing edits it unseen.
void LevelList::restoreSelection()
{
    std::vector<int> levels = document_.selected();
    std::erase_if(levels, [this](int level) { return !model_->indexOfLevel(level).isValid(); });
    // The form shows the current level, so it must not edit others in its place.
    if (std::ranges::find(levels, document_.current()) == levels.end()) {
        const bool isListed = model_->indexOfLevel(document_.current()).isValid();
        levels.assign(isListed ? 1 : 0, document_.current());
    }
    QItemSelection rows;
    for (const int level : levels) {
        const QModelIndex index = model_->indexOfLevel(level);
        if (!rows.isEmpty() && rows.last().bottom() + 1 >= index.row()) {
            rows.last() = {rows.last().topLeft(), index};
        } else {
            rows.select(index, index);
        }
    }
    view_->setAutoScroll(false);
    view_->selectionModel()->setCurrentIndex(model_->indexOfLevel(document_.current()),
                                             QItemSelectionModel::NoUpdate);
    view_->setAutoScroll(true);
    view_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    setSelected(std::move(levels));
}

void LevelList::goToHit()
{
    if (const int rows = model_->rowCount({}); rows > 0) {
        const int next = (model_->indexOfLevel(document_.current()).row() + 1) % rows;
        document_.setCurrent(model_->levelAt(model_->index(next)));
    }
}

} // namespace chainfall::editor
