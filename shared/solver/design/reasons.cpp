#include "solver/suggest.h"

// Marks a text for the tool that gathers the translations. The solver itself has no Qt.
#ifndef QT_TRANSLATE_NOOP
#define QT_TRANSLATE_NOOP(scope, x) x
#endif

namespace chainfall::solver {

const char* reasonOf(Suggestions::Shortfall shortfall)
{
    using enum Suggestions::Shortfall;
    switch (shortfall) {
    case NotExact:
        return QT_TRANSLATE_NOOP("Suggestions",
                                 "Suggestions need a painted board with a goal, where nothing is "
                                 "random, rises or attacks.");
    case NoBlocks:
        return QT_TRANSLATE_NOOP("Suggestions", "Paint a shape first, in any colour.");
    case Floating:
        return QT_TRANSLATE_NOOP(
            "Suggestions", "Part of the shape floats. Let it fall, or prop it up with stones.");
    case TooTall:
        return QT_TRANSLATE_NOOP("Suggestions", "The board must end at row 12.");
    case NotSolved:
        return QT_TRANSLATE_NOOP("Suggestions",
                                 "No solution is known to start from. Make it solvable first.");
    case AlreadyShortest:
        return QT_TRANSLATE_NOOP("Suggestions", "A puzzle takes at least one move.");
    case NoStoredSolution:
        return QT_TRANSLATE_NOOP("Suggestions",
                                 "There is no stored solution of plain swaps to keep.");
    case KeptSolutionDiffers:
        return QT_TRANSLATE_NOOP("Suggestions",
                                 "The solution cannot be kept, as it has another number of moves.");
    case NeedsSlab:
        return QT_TRANSLATE_NOOP("Suggestions", "That technique needs a slab on the board.");
    case None:
    case NotFound:
        break;
    }
    return QT_TRANSLATE_NOOP("Suggestions", "Nothing was found.");
}

} // namespace chainfall::solver
