#include "game/modes/win.h"

#include "view/wording.h"

namespace chainfall::game {
namespace {

struct Wins {
    Q_DECLARE_TR_FUNCTIONS(Wins)
};

} // namespace

bool Win::hasStar() const
{
    using enum solver::Shortness;
    return mayEarnStar() && (length == Fewest || length == NoShorterKnown);
}

QString Win::text() const
{
    if (moves == 0) {
        return Wins::tr("Without a single swap.");
    }
    if (hadHint) {
        return Wins::tr("In %1, with a hint.").arg(movesText(moves));
    }
    const QStringList texts{Wins::tr("In %1: the fewest, and with no hint."),
                            Wins::tr("In %1: no shorter win is known."),
                            Wins::tr("In %1. It can be done in fewer."), Wins::tr("In %1.")};
    return texts.at(static_cast<int>(length)).arg(movesText(moves));
}

} // namespace chainfall::game
