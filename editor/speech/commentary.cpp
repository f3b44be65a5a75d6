#include "editor/speech/commentary.h"

#include "editor/board/palette_bar.h"
#include "editor/panels/tool_help.h"
#include "editor/proof/verdict_text.h"
#include "options/options.h"
#include "view/access/announce.h"
#include "view/input/key_names.h"
#include "view/speech/goal_words.h"
#include "view/speech/move_report.h"
#include "view/wording.h"

#include <QApplication>
#include <QMenu>

namespace chainfall::editor {

Commentary::Commentary(Workbench& bench, const Prover& prover, BoardCanvas& canvas)
    : QObject(&canvas)
    , bench_(bench)
    , prover_(prover)
    , canvas_(canvas)
    , tool_(bench.tool())
    , brush_(bench.brush())
{
    Document& document = bench.document();
    connect(&bench, &Workbench::changed, this, &Commentary::followBench);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Commentary::followHistory);
    connect(&prover, &Prover::learned, this, &Commentary::followVerdict);
    connect(&document, &Document::shownLevelChanged, this, &Commentary::followVerdict,
            Qt::QueuedConnection);
    connect(&document, &Document::currentChanged, this, [this] {
        verdict_.clear();
        if (canvas_.hasFocus()) {
            announce(canvas_, titleOf(bench_.level(), bench_.document().current()));
        }
    });
}

void Commentary::addActionsTo(QMenu& menu)
{
    for (const Command command : readOutCommands) {
        QAction* action = menu.addAction(command == Command::ReadGoal ? tr("Read goal and verdict")
                                                                      : nameOf(command),
                                         this, [this, command] { read(command); });
        action->setShortcut(Bindings().at({Slot::Device::Keys, 0, command}).value_or(0));
    }
}

/// A field says its own changes, and so does a stroke.
void Commentary::followHistory(int index)
{
    const QUndoStack& history = bench_.document().history();
    const int before = std::exchange(historyIndex_, index);
    if (index < before && index < history.count()) {
        announce(canvas_, tr("Undone: %1").arg(history.text(index)));
    } else if (index > before && canvas_.hasFocus() && !canvas_.isStroking()) {
        announce(canvas_, history.text(index - 1));
    }
}

void Commentary::followBench()
{
    const bool isToolNew = std::exchange(tool_, bench_.tool()) != bench_.tool();
    const bool isBrushNew = std::exchange(brush_, bench_.brush()) != bench_.brush();
    const bool isSelectionNew = std::exchange(selection_, bench_.selection()) != bench_.selection();
    if (!isScreenReaderOn()) {
        return;
    }
    if (isBrushNew || (isToolNew && tool_ == Tool::Paint)) {
        announce(canvas_, brushName(brush_));
    } else if (isToolNew) {
        announce(canvas_, helpFor(tool_));
    }
    if (isSelectionNew && selection_) {
        const BoardWords words = canvas_.words();
        announce(canvas_,
                 tr("Selected %1 to %2")
                     .arg(words.place(selection_->at), words.place(selection_->topRight())));
    }
    const ShownSolution before = std::exchange(solution_, bench_.solution());
    if (solution_.step > 0 && solution_.step != before.step) {
        const std::optional<Swap> swap = solution_.moves[solution_.step - 1].swap;
        announce(canvas_, tr("Move %1: %2")
                              .arg(solution_.step)
                              .arg(swap ? spokenSwap(*swap) : nameOf(Command::Raise)));
    }
}

/// Only a headline that is news, since each painted cell brings a verdict.
void Commentary::followVerdict()
{
    const Proof* proof = isScreenReaderOn() ? prover_.proofOf(bench_.document().entry()) : nullptr;
    if (!proof || !proof->verdict) {
        return;
    }
    if (const QString headline = describe(*proof).headline;
        std::exchange(verdict_, headline) != headline) {
        announce(canvas_, headline);
    }
}

void Commentary::read(Command command)
{
    const auto* focused = qobject_cast<CellView*>(QApplication::focusWidget());
    announce(canvas_, command == Command::ReadGoal
                          ? levelText()
                          : (focused ? focused : &canvas_)->readOut(command));
}

QString Commentary::levelText() const
{
    const Document& document = bench_.document();
    const Proof* proof = prover_.proofOf(document.entry());
    const VerdictText verdict = describe(proof ? *proof : Proof{document.entry()});
    QStringList parts{titleOf(document.level(), document.current()), verdict.headline,
                      verdict.details};
    if (!document.entry()->isBroken()) {
        const Game game(document.level());
        parts << goalText(game) << limitsText(game);
    }
    return sentences(parts);
}

} // namespace chainfall::editor
