#include "view/speech/goal_words.h"

#include "view/wording.h"

namespace chainfall {

QString progressText(const GoalPart& part)
{
    using enum GoalPart::Kind;
    if (part.holds()) {
        return Speech::tr("%1: done").arg(textOf(part));
    }
    if (part.isRemoval()) {
        return Speech::tr("%1: %2 to go").arg(textOf(part)).arg(part.left());
    }
    const bool isCounted = part.kind >= Score && part.reached > 0;
    return isCounted ? Speech::tr("%1: %2 so far").arg(textOf(part)).arg(part.reached)
                     : textOf(part);
}

QString goalText(const Game& game)
{
    QStringList parts;
    for (const GoalPart& part : game.goalParts()) {
        parts << progressText(part);
    }
    if (game.level().limits.oneChain) {
        parts << Speech::tr("All in one chain");
    }
    return parts.isEmpty() ? QString() : Speech::tr("Goal: %1").arg(sentences(parts));
}

QString limitsText(const Game& game)
{
    QStringList parts;
    if (isEmpty(game.level().goal)) {
        parts << Speech::tr("Your score is %1").arg(game.tally().score);
    }
    if (const std::optional<int> moves = game.movesLeft()) {
        parts << Speech::tr("%n move(s) left", nullptr, *moves);
    }
    if (const std::optional<int> ticks = game.ticksLeft()) {
        parts << Speech::tr("%n second(s) left", nullptr, secondsBegun(*ticks));
    }
    return sentences(parts);
}

QString standingText(const std::vector<GoalPart>& before, const Game& game)
{
    if (game.isOver()) {
        return {}; // Its result is about to be said.
    }
    QStringList parts;
    for (const GoalPart& part : game.goalParts()) {
        const auto isSame = [&](const GoalPart& old) {
            return progressText(old) == progressText(part);
        };
        if (part.kind != GoalPart::Kind::Survive && std::ranges::none_of(before, isSame)) {
            parts << progressText(part);
        }
    }
    return sentences(parts << limitsText(game));
}

QString warningText(const Game& game)
{
    constexpr int lastSeconds = 10;
    if (game.isOver()) {
        return {};
    }
    if (game.isInDanger()) {
        return Speech::tr("The stack is near the top!");
    }
    const std::optional<int> ticks = game.ticksLeft();
    return ticks && secondsBegun(*ticks) <= lastSeconds ? Speech::tr("Time is running out!")
                                                        : QString();
}

} // namespace chainfall
