#include "model/stack/survey.h"

#include "model/stack/matching.h"
#include "model/stack/motion.h"

#include <algorithm>

namespace chainfall::stack {
namespace {

void noteTimer(Survey& found, int ticks)
{
    if (ticks > 0 && (found.ticksToNextTimer == 0 || ticks < found.ticksToNextTimer)) {
        found.ticksToNextTimer = ticks;
    }
}

void surveySquares(Survey& found, const Well& well, const Tempo& tempo)
{
    int index = 0;
    for (const Square& square : well.usedSquares()) {
        found.coloredBlocks += !square.isSlab() && canMatch(square.color) ? 1 : 0;
        found.chainGoesOn |= square.marks.chaining;
        if (!square.is(Motion::Resting)) {
            found.settled = false;
            found.busy |= square.isBlock() && index < visibleArea.size();
            noteTimer(found, square.timer);
            noteTimer(found, square.timer - popTime(square, tempo));
        }
        ++index;
    }
}

void surveySlab(Survey& found, const Well& well, const Slab& slab)
{
    if (slab.motion != Motion::Resting) {
        found.settled = false;
        found.busy |= slab.isVisible();
    }
    if (slab.motion != Motion::Breaking) {
        // An attack appears above the well, and is still to come until it has fallen into view.
        const bool isOnItsWay = slab.motion == Motion::Falling && !slab.wasHit;
        found.unhitSlabs += slab.isVisible() || isOnItsWay ? 1 : 0;
        return;
    }
    found.chainGoesOn |= slab.hitByLink;
    noteTimer(found, slab.timer);
    for (const Cell cell : slab.releasingArea()) {
        found.coloredBlocks += canMatch(well.at(cell).color) ? 1 : 0;
    }
}

bool wouldStayPut(const Well& well)
{
    for (const Cell cell : well.usedArea()) {
        if (isFloating(well, cell)) {
            return false;
        }
    }
    return findMatch(well).empty();
}

} // namespace

Survey survey(const Well& well, const Tempo& tempo)
{
    Survey found{.settled = true};
    surveySquares(found, well, tempo);
    for (const Slab& slab : well.slabs()) {
        surveySlab(found, well, slab);
    }
    found.settled = found.settled && !found.chainGoesOn && wouldStayPut(well);
    return found;
}

} // namespace chainfall::stack
