#include "editor/suggestions/suggestion_panel.h"

#include "view/wording.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QMenu>
#include <QToolButton>

namespace chainfall::editor {
namespace {

using solver::Want;

QToolButton* buttonFor(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace

SuggestionPanel::SuggestionPanel(Workbench& bench, QWidget* parent)
    : QWidget(parent)
    , bench_(bench)
    , gallery_(new Gallery(bench.document(), this))
    , keepsSolution_(new QCheckBox(tr("Keep my solution")))
{
    addWant("suggestColors", tr("&Colour"),
            tr("Colour this shape, so that it has one solution of as many moves as the limit"),
            Want::Colors)
        ->setShortcut(Qt::Key_F7);
    addWant("suggestSolvable", tr("&Solvable"), tr("Change few cells, so that it can be won"),
            Want::Solvable);
    addWant("makeUnique", tr("&Unique"), tr("Leave one shortest solution"), Want::Unique);
    addWant("suggestHarder", tr("&Harder"), tr("Make it take one move more"), Want::Harder);
    addWant("suggestEasier", tr("&Easier"), tr("Make it take one move fewer"), Want::Easier);
    addWant("suggestSimpler", tr("Sim&pler"), tr("Fewer blocks, with the same solution"),
            Want::Simpler);
    addWant("suggestChain", tr("&Longer Chain"), tr("Make every solution set off a longer chain"),
            Want::Chain);
    wants_ << buildTechniques()->menuAction();
    keepsSolution_->setObjectName(QStringLiteral("keepMySolution"));
    keepsSolution_->setToolTip(
        tr("Offer only variants that the stored solution wins, with no move to spare"));

    // Three in a row, but the last two have longer names.
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    for (int index = 0; index < wants_.size(); ++index) {
        const int width = index < 6 ? 2 : 3;
        grid->addWidget(buttonFor(wants_[index]), index / 3, index % 3 * width, 1, width);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 2, 8, 4);
    layout->setSpacing(4);
    layout->addLayout(grid);
    layout->addWidget(keepsSolution_);
    layout->addWidget(gallery_, 1);

    connect(&bench.document(), &Document::shownLevelChanged, this, &SuggestionPanel::followLevel);
    followLevel();
}

void SuggestionPanel::addActionsTo(QMenu& menu) const
{
    menu.addActions(wants_);
}

QAction* SuggestionPanel::addWant(const char* name, const QString& text, const QString& help,
                                  Want want)
{
    auto* action = new QAction(text, this);
    action->setObjectName(QLatin1String(name));
    action->setToolTip(help);
    action->setStatusTip(help);
    connect(action, &QAction::triggered, this, [this, want] { ask(want); });
    wants_ << action;
    return action;
}

QMenu* SuggestionPanel::buildTechniques()
{
    auto* menu = new QMenu(tr("&Technique"), this);
    menu->menuAction()->setObjectName(QStringLiteral("suggestTechnique"));
    menu->menuAction()->setToolTip(tr("Make every solution need a technique"));
    for (int index = 0; index < solver::trainedTechniques; ++index) {
        const auto technique = static_cast<solver::Technique>(index);
        const std::string word(wordOf(technique));
        menu->addAction(nameOfTag(word), this,
                        [this, technique] { ask(Want::Technique, technique); })
            ->setObjectName(QString::fromStdString("technique." + word));
    }
    return menu;
}

/// The keys go to the gallery, so that Down and Enter take a variant.
void SuggestionPanel::ask(Want want, solver::Technique technique)
{
    const bool changesLength = want == Want::Harder || want == Want::Easier;
    gallery_->seek({.want = want,
                    .technique = technique,
                    .pinned = bench_.pinned(),
                    .keepsSolution = keepsSolution_->isEnabled() && keepsSolution_->isChecked()
                                     && !changesLength});
    emit asked();
    gallery_->setFocus();
}

void SuggestionPanel::followLevel()
{
    keepsSolution_->setEnabled(!bench_.level().solution.empty());
    for (QAction* action : std::as_const(wants_)) {
        action->setEnabled(!bench_.document().entry()->isBroken());
    }
}

} // namespace chainfall::editor
