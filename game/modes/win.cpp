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
    if (rule.kind == StarRule::Kind::Fewest) {
        return isUnaided() && (length == Fewest || length == NoShorterKnown);
    }
    return isUnaided() && (rule.kind == StarRule::Kind::Par ? moves <= rule.par : !hadUndo);
}

Mark Win::mark() const
{
    if (wasShown) {
        return Mark::None;
    }
    return hasStar() ? Mark::Starred : Mark::Solved;
}

QString Win::text() const
{
    const QString count = movesText(moves);
    if (wasShown) {
        return Wins::tr("Now play it yourself.");
    }
    if (!isUnaided()) {
        return (hadHint ? Wins::tr("In %1, with a hint.") : Wins::tr("In %1, in slow motion."))
            .arg(count);
    }
    if (rule.kind == StarRule::Kind::NoUndo) {
        return hadUndo ? Wins::tr("For the star, win without undo.")
                       : Wins::tr("In one go, and with no hint.");
    }
    if (rule.kind == StarRule::Kind::Par) {
        return Wins::tr("In %1. Par is %2.").arg(count).arg(rule.par);
    }
    if (moves == 0) {
        return Wins::tr("Without a single swap.");
    }
    const QStringList texts{Wins::tr("In %1: the fewest, and with no hint."),
                            Wins::tr("In %1: no shorter win is known."),
                            Wins::tr("In %1. It can be done in fewer."), Wins::tr("In %1.")};
    return texts.at(static_cast<int>(length)).arg(count);
}

Win::Size Win::sizeOn(const Level& level) const
{
    const int asked = level.solution.empty() ? moves : std::min(moves, swapCount(level.solution));
    const auto isTimed = [](const Move& move) { return move.swap && move.tick; };
    const int effort = asked + (std::ranges::any_of(level.solution, isTimed) ? 1 : 0);
    const int size = (effort >= 3 ? 1 : 0) + (effort >= 5 && isUnaided() ? 1 : 0);
    return wasShown ? Size::Small : static_cast<Size>(size);
}

} // namespace chainfall::game
