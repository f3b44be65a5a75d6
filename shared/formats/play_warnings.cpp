#include "formats/play_warnings.h"

#include "model/cascade/layout.h"
#include "model/script.h"
#include "model/words.h"

#include <algorithm>

namespace chainfall {
namespace {

QString causeOfEarlyLoss(Loss loss)
{
    switch (loss) {
    case Loss::ToppedOut:
        return Formats::tr("it is lost before anyone can act: the stack starts at the top");
    case Loss::Stuck:
        return Formats::tr("it is lost before anyone can act: the board has no move");
    case Loss::OutOfMoves:
        return Formats::tr("it is lost before anyone can act: the move limit is 0");
    case Loss::ChainEnded:
        return Formats::tr("it is lost before anyone can act: its one chain goes off by itself");
    case Loss::OutOfTime:
    case Loss::None:
        break;
    }
    return Formats::tr("it is lost before anyone can act: time runs out");
}

bool winsWithoutChain(const Game& end)
{
    return end.level().limits.oneChain && end.tally().bestChain < 2 && end.tally().matches > 1;
}

/// A slab is as tall as it was until it has released a row.
bool winsBeforeReveals(const Game& end)
{
    const Level& level = end.level();
    const Grid& reveals = level.reveals;
    if (level.goal.garbage != GarbageGoal::Hit || !level.attacks.empty()
        || reveals.count(Color::Stone) == reveals.area().size()) {
        return false;
    }
    int rowsReleased = 0;
    for (const Garbage& slab : level.garbage) {
        rowsReleased += slab.area.height;
    }
    for (const stack::Slab& slab : end.stack().well().slabs()) {
        rowsReleased -= slab.height;
    }
    return rowsReleased == 0;
}

QString causeOfFlaw(const cascade::LayoutFlaw& flaw)
{
    using enum cascade::LayoutFlaw::Kind;
    const QString cell = QString::fromStdString(nameOf(flaw.cell.value_or(Cell())));
    switch (flaw.kind) {
    case AcornStuck:
        return Formats::tr("the acorn at %1 has no way down: nothing can clear what it rests on")
            .arg(cell);
    case TooFewAcorns:
        return Formats::tr(
                   "the goal asks for more acorns than the %1 on the board and in the feeds")
            .arg(flaw.count);
    case ColorNeverComes:
        return Formats::tr("the goal asks for the colour %1, which is not on the board and never "
                           "comes")
            .arg(QLatin1Char(letterOf(flaw.color)));
    case OutOfReach:
        return Formats::tr("the goal needs %1 cleared, but no run or power can reach it").arg(cell);
    case NothingToRemove:
        break;
    }
    return Formats::tr("the goal asks to remove %1, and the board has none")
        .arg(inQuotes(std::string(removalWords.at(flaw.count))));
}

} // namespace

Diagnostics warningsOfLayout(const Level& level)
{
    Diagnostics warnings;
    for (const cascade::LayoutFlaw& flaw : cascade::flawsInLayout(level)) {
        warnings.push_back({Diagnostic::Severity::Warning, {}, causeOfFlaw(flaw), flaw.cell});
    }
    return warnings;
}

QString causeOf(const EarlyEnd& end)
{
    switch (end.kind) {
    case EarlyEnd::Kind::Won:
        return Formats::tr("it wins without a move");
    case EarlyEnd::Kind::WonByAnySwap:
        return Formats::tr("its goal is met from the start, so any swap wins");
    case EarlyEnd::Kind::NeverStarts:
        return Formats::tr("it never starts: it waits for a swap, and none can be made");
    case EarlyEnd::Kind::Lost:
        break;
    }
    return causeOfEarlyLoss(end.loss);
}

Diagnostics warningsOfWin(const Level& level, const Moves& moves)
{
    Diagnostics warnings;
    if (!level.limits.oneChain && level.reveals.empty()) {
        return warnings;
    }
    const Game end = playOut(repeatableGame(level), moves);
    if (end.outcome() != Outcome::Won) {
        return warnings;
    }
    if (winsWithoutChain(end)) {
        warnings.push_back(Diagnostic::warning(
            {}, Formats::tr("it can be won without a chain, by matches that overlap in time; to "
                            "ask for one, add a \"chain\" to the goal")));
    }
    if (winsBeforeReveals(end)) {
        warnings.push_back(Diagnostic::warning(
            {}, Formats::tr("it is won as soon as the garbage is hit, before any of its "
                            "\"reveals\" come into play")));
    }
    return warnings;
}

} // namespace chainfall
