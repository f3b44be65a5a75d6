#include "editor/panels/solution_list.h"

#include "editor/panels/icons.h"
#include "editor/proof/tone.h"
#include "model/script.h"
#include "view/access/quiet_list.h"
#include "view/input/key_places.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QListWidget>
#include <QToolButton>

namespace chainfall::editor {
namespace {

QString textOfSlack(const solver::Slack& slack)
{
    if (slack.isTooQuick) {
        return SolutionList::tr("slack %1, too quick").arg(slack.ticks());
    }
    return slack.ticks() < solver::Slack::ample
               ? SolutionList::tr("slack %n tick(s)", nullptr, slack.ticks())
               : SolutionList::tr("slack %1+ ticks").arg(solver::Slack::ample);
}

} // namespace

SolutionList::SolutionList(Workbench& bench, QWidget* parent)
    : QWidget(parent)
    , bench_(bench)
    , chooser_(new QComboBox)
    , back_(addStepButton("stepBack", tr("Step back through the solution ([)"), false))
    , forward_(addStepButton("stepForward", tr("Step forward through the solution (])"), true))
    , moves_(new QuietList<QListWidget>)
{
    chooser_->setObjectName(QStringLiteral("solutions"));
    chooser_->setAccessibleName(tr("Solutions"));
    chooser_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    moves_->setObjectName(QStringLiteral("solutionMoves"));
    moves_->setAccessibleName(tr("Moves"));
    moves_->setFlow(QListView::LeftToRight);
    moves_->setWrapping(true);
    moves_->setResizeMode(QListView::Adjust);
    moves_->setSpacing(1);
    moves_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    moves_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    moves_->setMinimumHeight(2 * fontMetrics().height() + 12);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(chooser_, 0, 0);
    layout->addWidget(back_, 0, 1);
    layout->addWidget(forward_, 0, 2);
    layout->addWidget(moves_, 1, 0, 1, 3);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(1, 1);

    connect(chooser_, &QComboBox::activated, this, &SolutionList::showChosen);
    connect(moves_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            bench_.showSolution({chosen()->moves, row});
        }
    });
    connect(&bench, &Workbench::changed, this, &SolutionList::followStep);
}

/// A button's own shortcut would click it only after an animation, when the level may be another.
QAbstractButton* SolutionList::addStepButton(const char* name, const QString& text, bool forward)
{
    auto* button = new QToolButton;
    button->setObjectName(QLatin1String(name));
    button->setText(text);
    button->setToolTip(text);
    button->setIcon(iconNamed(forward ? "next" : "previous"));
    auto* byKey = new QAction(button);
    setShortcutsForAnyLayout(*byKey, {forward ? Qt::Key_BracketRight : Qt::Key_BracketLeft});
    addAction(byKey);
    connect(byKey, &QAction::triggered, button, &QAbstractButton::click);
    connect(button, &QAbstractButton::clicked, this,
            [this, forward] { bench_.stepSolution(forward); });
    return button;
}

void SolutionList::setItems(std::vector<Item> items)
{
    items_ = std::move(items);
    chooser_->clear();
    for (const Item& item : items_) {
        chooser_->addItem(item.name);
    }
    showChosen();
    chooser_->setEnabled(!items_.empty()); // This may pass the focus to the list of moves.
}

const SolutionList::Item* SolutionList::chosen() const
{
    return items_.empty() ? nullptr : &items_[chooser_->currentIndex()];
}

void SolutionList::showChosen()
{
    const Moves moves = chosen() ? chosen()->moves : Moves();
    slackFinder_.cancel();
    listMoves({});
    bench_.showSolution({moves});
    followStep();
    if (hasTicks(moves) && chosen()->wins) {
        slackFinder_.run(
            [level = bench_.level(), moves](const Worker::Cancelled& cancelled) {
                return solver::slackOf(repeatableGame(level), moves, {.cancelled = &cancelled});
            },
            [this](const std::vector<solver::Slack>& slack) { listMoves(slack); });
    }
    emit chosenChanged();
}

void SolutionList::listMoves(const std::vector<solver::Slack>& slack)
{
    const Moves moves = chosen() ? chosen()->moves : Moves();
    const QSignalBlocker quiet(moves_);
    moves_->clear();
    moves_->setFlow(hasTicks(moves) ? QListView::TopToBottom : QListView::LeftToRight);
    moves_->setWrapping(!hasTicks(moves));
    for (int index = 0; index < std::ssize(moves); ++index) {
        QString text =
            tr("%1. %2").arg(index + 1).arg(QString::fromStdString(textOf(moves[index])));
        auto* item = new QListWidgetItem(moves_);
        if (!slack.empty()) {
            text += QStringLiteral(" · ") + textOfSlack(slack[index]);
            if (slack[index].isTooQuick) {
                item->setForeground(colorOf(Tone::Bad, palette()));
            }
        }
        item->setText(text);
    }
    followStep();
}

/// The current row is the move that comes next.
void SolutionList::followStep()
{
    const ShownSolution& shown = bench_.solution();
    back_->setEnabled(shown.step > 0);
    forward_->setEnabled(shown.step < std::ssize(shown.moves) || shown.match > 0);
    const int row = shown.step - (shown.match > 0 ? 1 : 0);
    if (row != moves_->currentRow() && (row > 0 || moves_->currentRow() >= 0)) {
        const QSignalBlocker quiet(moves_);
        moves_->setCurrentRow(row < moves_->count() ? row : -1);
    }
}

} // namespace chainfall::editor
