#include "editor/panels/solver_panel.h"

#include "editor/dialogs/messages.h"
#include "editor/proof/verdict_text.h"
#include "solver/rating.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace chainfall::editor {
namespace {

QAbstractButton* makeButton(const char* name, const QString& text, const QString& help)
{
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1String(name));
    button->setToolTip(help);
    return button;
}

} // namespace

SolverPanel::SolverPanel(Workbench& bench, const Prover& prover, QWidget* parent)
    : QWidget(parent)
    , bench_(bench)
    , prover_(prover)
    , headline_(plainLabel())
    , details_(plainLabel())
    , solutions_(new SolutionList(bench, this))
    , lens_(new LensBox(bench, this))
    , bots_(new BotBox(bench.document(), this))
    , exact_(new QWidget(this))
{
    headline_->setObjectName(QStringLiteral("verdict"));
    enlargeHeadline();
    details_->setObjectName(QStringLiteral("verdictDetails"));
    details_->setAlignment(Qt::AlignTop);
    details_->setMinimumHeight(fontMetrics().lineSpacing() * 3);
    QLabel* legend = plainLabel();
    legend->setObjectName(QStringLiteral("legend"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 2, 8, 4);
    layout->setSpacing(4);
    layout->addWidget(headline_);
    layout->addWidget(details_);
    layout->addWidget(bots_, 1);
    layout->addWidget(exact_, 1);
    auto* exact = new QVBoxLayout(exact_);
    exact->setContentsMargins({});
    exact->addWidget(solutions_, 1);
    exact->addWidget(legend);
    exact->addLayout(buildButtons());

    connect(lens_, &LensBox::explained, legend, [legend](const QString& text) {
        legend->setText(text);
        legend->setVisible(!text.isEmpty());
    });
    connect(solutions_, &SolutionList::chosenChanged, this, &SolverPanel::followChoice);
    connect(&prover, &Prover::learned, this, &SolverPanel::followProof);
    connect(&bench.document(), &Document::shownLevelChanged, this, [this] {
        shown_.entry.reset();
        followProof();
    });
    followProof();
}

void SolverPanel::enlargeHeadline()
{
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.25);
    headline_->setFont(large);
}

void SolverPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        enlargeHeadline();
    }
    QWidget::changeEvent(event);
}

QLayout* SolverPanel::buildButtons()
{
    watch_ = makeButton("watch", tr("Watch"), tr("Play this solution in place"));
    keep_ = makeButton("keepSolution", tr("Keep as Solution"),
                       tr("Store this solution with the level"));
    tighten_ = makeButton("setLimit", {}, tr("Set the move limit to the fewest moves that win"));
    connect(watch_, &QAbstractButton::clicked, this,
            [this] { emit watchWanted(solutions_->chosen()->moves); });
    connect(keep_, &QAbstractButton::clicked, this, [this] {
        bench_.document().editLevel(
            tr("Keep solution"),
            [moves = solutions_->chosen()->moves](Level& level) { level.solution = moves; });
    });
    connect(tighten_, &QAbstractButton::clicked, this, [this] {
        bench_.document().editLevel(tr("Set move limit"),
                                    [moves = shown_.minimum()->lowestLimit()](Level& level) {
                                        level.limits.moves = moves;
                                    });
    });

    auto* grid = new QGridLayout;
    grid->addWidget(lens_, 0, 0);
    grid->addWidget(watch_, 0, 1);
    grid->addWidget(keep_, 1, 0);
    grid->addWidget(tighten_, 1, 1);
    grid->setColumnStretch(0, 1);
    return grid;
}

/// News of other levels must not disturb a solution that is being stepped through.
void SolverPanel::followProof()
{
    const Entry& entry = bench_.document().entry();
    const Proof* known = prover_.proofOf(entry);
    const Proof proof = known ? *known : Proof{entry};
    if (entry == shown_.entry && proof.verdict == shown_.verdict && proof.trial == shown_.trial
        && proof.bots == shown_.bots && proof.failure == shown_.failure) {
        return;
    }
    shown_ = proof;
    showVerdict();
    const bool showsBots = proof.bots.games() > 0 && (!proof.verdict || isLeftToBots(proof));
    bots_->setReport(proof.bots);
    (showsBots ? exact_ : bots_)->hide();
    (showsBots ? bots_ : exact_)->show();
    solutions_->setItems(knownSolutions());
    seekClosestAttempt();
}

void SolverPanel::showVerdict()
{
    VerdictText text = describe(shown_);
    if (!shown_.entry->isBroken() && hasError(shown_.findings)) {
        text.details = (text.details + u'\n' + tr("The stored solution no longer wins.")).trimmed();
    }
    QPalette colors = headline_->palette();
    colors.setColor(QPalette::Active, QPalette::WindowText, colorOf(text.tone, palette()));
    colors.setColor(QPalette::Inactive, QPalette::WindowText, colorOf(text.tone, palette()));
    headline_->setPalette(colors);
    headline_->setText(text.headline);
    details_->setText(text.details);
}

/// The stored solution stands for its own way.
std::vector<SolutionList::Item> SolverPanel::knownSolutions() const
{
    if (!shown_.verdict || isLeftToBots(shown_)) {
        return {};
    }
    const Moves& stored = bench_.level().solution;
    const bool storedWins = !hasError(shown_.findings);
    bool isStoredListed = stored.empty();
    std::vector<SolutionList::Item> items;
    for (const Moves& moves :
         shown_.minimum() ? shown_.profile.examples : shown_.verdict->solutions) {
        const QString number = QString::number(items.size() + 1);
        if (!stored.empty() && storedWins && solver::waysAmong({moves, stored}) == 1) {
            items.push_back({tr("Way %1 (stored)").arg(number), stored});
            isStoredListed = true;
        } else if (!moves.empty()) {
            items.push_back({tr("Way %1").arg(number), moves});
        }
    }
    if (!isStoredListed) {
        items.push_back({tr("Stored solution"), stored, storedWins});
    }
    return items;
}

void SolverPanel::seekClosestAttempt()
{
    attemptFinder_.cancel();
    if (!shown_.verdict || shown_.verdict->kind != solver::Verdict::Kind::Unsolvable) {
        return;
    }
    attemptFinder_.run(
        [level = bench_.level()](const Worker::Cancelled& cancelled) {
            return solver::closestAttemptAt(level, {.states = 60'000, .cancelled = &cancelled});
        },
        [this](const std::optional<solver::ClosestAttempt>& attempt) {
            if (attempt && !attempt->missed.empty()) {
                std::vector<SolutionList::Item> items = knownSolutions();
                items.insert(items.begin(), {tr("Closest attempt"), attempt->moves, false});
                details_->setText(details_->text() + u'\n' + textOf(*attempt));
                solutions_->setItems(std::move(items));
            }
        });
}

void SolverPanel::followChoice()
{
    const Level& level = bench_.level();
    const SolutionList::Item* chosen = solutions_->chosen();
    const solver::Verdict* minimum = shown_.minimum();
    const Moves moves = chosen ? chosen->moves : Moves();
    const bool isWin = chosen != nullptr && chosen->wins;
    const bool isUnsolvable =
        shown_.verdict && shown_.verdict->kind == solver::Verdict::Kind::Unsolvable;
    std::optional<int> allowed = isUnsolvable ? level.limits.moves : std::nullopt;
    if (minimum) {
        allowed = level.limits.moves.value_or(minimum->moves);
    }
    lens_->setSubject({moves, !isWin, allowed});
    watch_->setEnabled(!moves.empty());
    keep_->setEnabled(isWin && moves != level.solution
                      && swapCount(moves) <= level.limits.moves.value_or(swapCount(moves)));
    tighten_->setText(minimum ? tr("Set Limit to %1").arg(minimum->lowestLimit())
                              : tr("Set Limit"));
    tighten_->setEnabled(minimum != nullptr && level.limits.moves != minimum->lowestLimit());
}

} // namespace chainfall::editor
