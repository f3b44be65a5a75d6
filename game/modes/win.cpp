#include "game/modes/win.h"

#include "solver/advice.h"
#include "view/wording.h"

namespace chainfall::game {
namespace {

struct Wins {
    Q_DECLARE_TR_FUNCTIONS(Wins)
};

} // namespace

bool Win::hasStar() const
{
    return mayEarnStar() && (length == Length::Fewest || length == Length::FewestKnown);
}

QString Win::text() const
{
    if (moves == 0) {
        return Wins::tr("Without a single swap.");
    }
    if (hadHint) {
        return Wins::tr("In %1, with a hint.").arg(movesText(moves));
    }
    const QStringList texts{Wins::tr("In %1."), Wins::tr("In %1: the fewest, and with no hint."),
                            Wins::tr("In %1: no shorter win is known."),
                            Wins::tr("In %1. It can be done in fewer.")};
    return texts.at(static_cast<int>(length)).arg(movesText(moves));
}

Win::Length lengthOfWin(const Level& level, int moves, const solver::Budget& budget)
{
    const std::optional<bool> isFewest = solver::isFewestMoves(level, moves, budget);
    if (!isFewest) {
        return Win::Length::Unknown;
    }
    if (!*isFewest) {
        return Win::Length::Longer;
    }
    return level.rise ? Win::Length::FewestKnown : Win::Length::Fewest;
}

} // namespace chainfall::game
