#include "editor/panels/solver_panel.h"

#include "editor/dialogs/messages.h"
#include "editor/dialogs/unique_dialog.h"
#include "editor/panels/icons.h"
#include "editor/proof/verdict_text.h"
#include "view/input/key_places.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace chainfall::editor {
namespace {

template <typename ButtonType>
QAbstractButton* makeButton(const char* name, const QString& text, const QString& help)
{
    auto* button = new ButtonType;
    button->setObjectName(QLatin1String(name));
    button->setText(text);
    button->setToolTip(help);
    return button;
}

/// A button's own shortcut would click it only after an animation, when the level may be another.
void giveKey(QWidget& panel, QAbstractButton* button, Qt::Key key)
{
    auto* action = new QAction(button);
    setShortcutsForAnyLayout(*action, {key});
    QObject::connect(action, &QAction::triggered, button, &QAbstractButton::click);
    panel.addAction(action);
}

/// The verdicts whose `moves` is a proved minimum.
bool knowsMinimum(const solver::Verdict* verdict)
{
    return verdict != nullptr && verdict->moves > 0
           && (verdict->kind == solver::Verdict::Kind::Solvable
               || verdict->kind == solver::Verdict::Kind::OverLimit);
}

} // namespace

SolverPanel::SolverPanel(Workbench& bench, const Prover& prover, QWidget* parent)
    : QWidget(parent)
    , bench_(bench)
    , prover_(prover)
    , headline_(plainLabel())
    , details_(plainLabel())
    , chooser_(new QComboBox)
    , drawn_(new QCheckBox(tr("Draw")))
{
    headline_->setObjectName(QStringLiteral("verdict"));
    QFont large = headline_->font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.25);
    headline_->setFont(large);
    details_->setObjectName(QStringLiteral("verdictDetails"));
    details_->setAlignment(Qt::AlignTop);
    details_->setMinimumHeight(fontMetrics().lineSpacing() * 3);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 4, 9, 4);
    layout->setSpacing(4);
    layout->addWidget(headline_);
    layout->addWidget(details_, 1);
    layout->addLayout(buildSolutionRow());
    layout->addLayout(buildButtons());

    connect(&prover, &Prover::learned, this, &SolverPanel::followProof);
    connect(&bench.document(), &Document::shownLevelChanged, this, [this] {
        shownEntry_.reset();
        followProof();
    });
    connect(&bench, &Workbench::changed, this, &SolverPanel::enableButtons);
    followProof();
}

QLayout* SolverPanel::buildSolutionRow()
{
    chooser_->setObjectName(QStringLiteral("solutions"));
    chooser_->setAccessibleName(tr("Solutions"));
    chooser_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    drawn_->setObjectName(QStringLiteral("drawSolution"));
    drawn_->setToolTip(tr("Draw the solution on the board as numbered swaps"));
    drawn_->setChecked(true);
    back_ = makeButton<QToolButton>("stepBack", tr("Step back"),
                                    tr("Step back through the solution ([)"));
    forward_ = makeButton<QToolButton>("stepForward", tr("Step forward"),
                                       tr("Step forward through the solution (])"));
    back_->setIcon(iconNamed("previous"));
    giveKey(*this, back_, Qt::Key_BracketLeft);
    forward_->setIcon(iconNamed("next"));
    giveKey(*this, forward_, Qt::Key_BracketRight);
    connect(chooser_, &QComboBox::activated, this, [this] { showStep(0); });
    connect(drawn_, &QCheckBox::clicked, this, [this] { showStep(0); });
    connect(back_, &QAbstractButton::clicked, this,
            [this] { showStep(bench_.solution().step - 1); });
    connect(forward_, &QAbstractButton::clicked, this,
            [this] { showStep(bench_.solution().step + 1); });

    auto* row = new QHBoxLayout;
    row->addWidget(chooser_, 1);
    row->addWidget(back_);
    row->addWidget(forward_);
    row->addWidget(drawn_);
    return row;
}

QLayout* SolverPanel::buildButtons()
{
    watch_ = makeButton<QPushButton>("watch", tr("Watch"), tr("Play this solution in place"));
    keep_ = makeButton<QPushButton>("keepSolution", tr("Keep as Solution"),
                                    tr("Store this solution with the level"));
    tighten_ = makeButton<QPushButton>("setLimit", {},
                                       tr("Set the move limit to the fewest moves that win"));
    unique_ = makeButton<QPushButton>("makeUnique", tr("Make Unique…"),
                                      tr("Suggest changes of one cell that leave one solution"));
    connect(watch_, &QAbstractButton::clicked, this,
            [this] { emit watchWanted(chosenSolution()); });
    connect(keep_, &QAbstractButton::clicked, this, &SolverPanel::keepSolution);
    connect(tighten_, &QAbstractButton::clicked, this, [this] {
        bench_.document().editLevel(
            tr("Set move limit"),
            [moves = verdict()->lowestLimit()](Level& level) { level.limits.moves = moves; });
    });
    connect(unique_, &QAbstractButton::clicked, this,
            [this] { UniqueDialog(bench_.document(), this).exec(); });

    auto* grid = new QGridLayout;
    grid->addWidget(watch_, 0, 0);
    grid->addWidget(keep_, 0, 1);
    grid->addWidget(tighten_, 1, 0);
    grid->addWidget(unique_, 1, 1);
    return grid;
}

Moves SolverPanel::chosenSolution() const
{
    return solutions_.empty() ? Moves() : solutions_[chooser_->currentIndex()];
}

/// News of other levels must not disturb a solution that is being stepped through.
void SolverPanel::followProof()
{
    const Entry& entry = bench_.document().entry();
    const Proof* proof = prover_.proofOf(entry);
    const auto known = proof ? proof->verdict : std::nullopt;
    const QString failure = proof ? proof->failure : QString();
    if (entry == shownEntry_ && known == shownVerdict_ && failure == shownFailure_) {
        return;
    }
    shownEntry_ = entry;
    shownVerdict_ = known;
    shownFailure_ = failure;
    showVerdict();
    listSolutions();
    showStep(0);
}

void SolverPanel::showVerdict()
{
    VerdictText text{.headline =
                         shownEntry_->isBroken() ? tr("This level has errors") : tr("Solving…"),
                     .details = {},
                     .brief = {}};
    if (verdict()) {
        text = describe(*verdict(), bench_.level());
    } else if (!shownFailure_.isEmpty()) {
        text = {Tone::Doubtful,
                tr("No answer"),
                tr("The solver could not run: %1.").arg(shownFailure_),
                {}};
    }
    if (const Proof* proof = prover_.proofOf(shownEntry_);
        proof && !shownEntry_->isBroken() && hasError(proof->findings)) {
        text.details = (text.details + u'\n' + tr("The stored solution no longer wins.")).trimmed();
    }
    QPalette colors = headline_->palette();
    colors.setColor(QPalette::Active, QPalette::WindowText, colorOf(text.tone, palette()));
    colors.setColor(QPalette::Inactive, QPalette::WindowText, colorOf(text.tone, palette()));
    headline_->setPalette(colors);
    headline_->setText(text.headline);
    details_->setText(text.details);
}

void SolverPanel::listSolutions()
{
    solutions_ = verdict() ? verdict()->solutions : std::vector<Moves>();
    std::erase(solutions_, Moves());
    const Moves& stored = bench_.level().solution;
    if (!stored.empty() && !shownEntry_->isBroken()
        && std::ranges::find(solutions_, stored) == solutions_.end()) {
        solutions_.push_back(stored);
    }
    chooser_->clear();
    for (const Moves& moves : solutions_) {
        const QString label =
            moves == stored ? tr("Stored") : QString::number(chooser_->count() + 1);
        chooser_->addItem(tr("%1: %2").arg(label, QString::fromStdString(textOf(moves))));
    }
}

void SolverPanel::showStep(int step)
{
    const bool isStale = verdict() == nullptr || verdict()->solutions.empty();
    const bool isDrawn = step > 0 || (drawn_->isChecked() && !isStale);
    bench_.showSolution({isDrawn ? chosenSolution() : Moves(), step});
    enableButtons();
}

void SolverPanel::enableButtons()
{
    const Moves moves = shownEntry_ == bench_.document().entry() ? chosenSolution() : Moves();
    const bool fitsLimit =
        swapCount(moves) <= bench_.level().limits.moves.value_or(swapCount(moves));
    chooser_->setEnabled(!moves.empty());
    back_->setEnabled(bench_.solution().step > 0);
    forward_->setEnabled(bench_.solution().step < std::ssize(moves));
    watch_->setEnabled(!moves.empty());
    keep_->setEnabled(!moves.empty() && fitsLimit && moves != bench_.level().solution);
    tighten_->setText(knowsMinimum(verdict()) ? tr("Set Limit to %1").arg(verdict()->lowestLimit())
                                              : tr("Set Limit"));
    tighten_->setEnabled(knowsMinimum(verdict())
                         && bench_.level().limits.moves != verdict()->lowestLimit());
    unique_->setEnabled(knowsMinimum(verdict()) && fitsLimit && verdict()->count > 1U);
}

void SolverPanel::keepSolution()
{
    bench_.document().editLevel(
        tr("Keep solution"), [moves = chosenSolution()](Level& level) { level.solution = moves; });
}

} // namespace chainfall::editor
