#include "editor/panels/lens_box.h"

#include "solver/insight/fates.h"
#include "solver/insight/first_moves.h"

namespace chainfall::editor {

LensBox::LensBox(Workbench& bench, QWidget* parent) : QComboBox(parent), bench_(bench)
{
    setObjectName(QStringLiteral("lens"));
    setAccessibleName(tr("What the board shows"));
    setToolTip(tr("What the board shows"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // In the order of `Lens`.
    addItems({tr("Show the moves"), tr("Show chain links"), tr("Show first moves"),
              tr("Show idle blocks"), tr("Show nothing")});
    connect(this, &QComboBox::activated, this, [this] {
        bench_.showSolution({bench_.solution().moves});
        look();
    });
}

void LensBox::setSubject(Subject subject)
{
    subject_ = std::move(subject);
    look();
}

void LensBox::look()
{
    const auto lens = static_cast<Lens>(currentIndex());
    worker_.cancel();
    bench_.setMarks({.drawsSolution = lens == Lens::Solution});
    emit explained({});
    if (lens == Lens::FirstMoves) {
        lookAtFirstMoves();
    } else if (!subject_.moves.empty() && lens != Lens::Nothing
               && (lens != Lens::Solution || subject_.fallsShort)) {
        lookAtBlocks(lens);
    }
}

void LensBox::lookAtBlocks(Lens lens)
{
    BoardMarks marks{.drawsSolution = lens == Lens::Solution};
    for (const solver::Fate& fate : solver::fatesOf(bench_.level(), subject_.moves)) {
        const bool isLeftOver =
            bench_.level().goal.clearAll && fate.link == 0 && canMatch(fate.color);
        if (lens == Lens::Links && fate.link > 0) {
            marks.links.emplace_back(fate.start, fate.link);
        } else if (lens == Lens::Idle ? fate.isIdle() : lens == Lens::Solution && isLeftOver) {
            marks.ringed.push_back(fate.start);
        }
    }
    bench_.setMarks(marks);
    if (lens == Lens::Links) {
        emit explained(tr("Each block has the link of the chain that clears it."));
    } else if (lens == Lens::Idle) {
        emit explained(tr("%n block(s) that these moves neither swap nor clear.", nullptr,
                          static_cast<int>(marks.ringed.size())));
    }
}

void LensBox::lookAtFirstMoves()
{
    if (!subject_.movesAllowed) {
        return;
    }
    emit explained(tr("Trying each first move…"));
    worker_.run(
        [level = bench_.level(),
         moves = *subject_.movesAllowed](const Worker::Cancelled& cancelled) {
            return solver::firstMovesOf(
                level, moves, {.time = std::chrono::seconds(15), .cancelled = &cancelled});
        },
        [this](const solver::FirstMoves& found) {
            bench_.setMarks(
                {.drawsSolution = false, .winning = found.winning, .luring = found.luring});
            const QString legend =
                tr("✓ wins in %n move(s): %1. × clears something, but cannot: %2.", nullptr,
                   *subject_.movesAllowed)
                    .arg(found.winning.size())
                    .arg(found.luring.size());
            emit explained(found.isComplete ? legend
                                            : legend + u' ' + tr("Some could not be judged."));
        },
        [this](const QString& cause) {
            emit explained(tr("The solver could not run: %1.").arg(cause));
        });
}

} // namespace chainfall::editor
