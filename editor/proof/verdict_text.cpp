#include "editor/proof/verdict_text.h"

#include "editor/edits/board_facts.h"
#include "formats/play_warnings.h"
#include "view/wording.h"

#include <QLocale>

namespace chainfall::editor {
namespace {

struct Verdicts {
    Q_DECLARE_TR_FUNCTIONS(Verdicts)
};

using Kind = solver::Verdict::Kind;

QString countAndDifficulty(const solver::Verdict& verdict, const solver::Profile& profile)
{
    QStringList parts;
    if (verdict.count) {
        parts << (verdict.count == 1
                      ? Verdicts::tr("One solution")
                      : Verdicts::tr("%1 solutions")
                            .arg(QLocale().toString(static_cast<qulonglong>(*verdict.count))));
    }
    if (verdict.count > 1U && profile.ways > 0) {
        parts << waysText(profile, *verdict.count);
    }
    if (verdict.difficulty) {
        parts << Verdicts::tr("difficulty %1 of 10").arg(*verdict.difficulty);
    }
    return (parts.join(QStringLiteral(" · ")) + u'\n' + tagsOf(profile.techniques)).trimmed();
}

VerdictText describeWinWithoutMove()
{
    return {
        Tone::Doubtful, Verdicts::tr("Wins without a move"), {}, Verdicts::tr("Wins by itself")};
}

VerdictText describeEarlyEnd(const EarlyEnd& end, const Level& level)
{
    if (isBlank(level)) {
        return {Tone::Neutral, Verdicts::tr("An empty board"),
                Verdicts::tr("Paint some blocks, and the solver will follow."),
                Verdicts::tr("Empty")};
    }
    if (end.kind == EarlyEnd::Kind::Won) {
        return describeWinWithoutMove();
    }
    const QString reason = Verdicts::tr("Reason: %1.").arg(causeOf(end));
    if (end.isWin()) {
        return {Tone::Doubtful, Verdicts::tr("Won at once"), reason, Verdicts::tr("Won at once")};
    }
    return {Tone::Bad, Verdicts::tr("Cannot be played"), reason, Verdicts::tr("Cannot be played")};
}

VerdictText describeOverLimit(const solver::Verdict& verdict, const Level& level,
                              const solver::Profile& profile)
{
    const int limit = level.limits.moves.value_or(0);
    const QString needs = Verdicts::tr("Needs %n move(s)", nullptr, verdict.moves);
    if (verdict.timingMightWin) {
        return {Tone::Doubtful, Verdicts::tr("No solution found"),
                Verdicts::tr("On a settled board it needs %n move(s), and the limit is %1. Timing "
                             "might win it in fewer.",
                             nullptr, verdict.moves)
                    .arg(limit),
                Verdicts::tr("None found")};
    }
    return {Tone::Bad, needs,
            countAndDifficulty(verdict, profile) + u'\n'
                + Verdicts::tr("It is unsolvable within the limit of %1.").arg(limit),
            needs};
}

VerdictText describeSolvable(const solver::Verdict& verdict, const Level& level,
                             const solver::Profile& profile)
{
    if (verdict.moves == 0) {
        return describeWinWithoutMove();
    }
    const QString headline = Verdicts::tr("Solvable in %n move(s)", nullptr, verdict.moves);
    if (hasSlack(verdict, level)) {
        const QString slack =
            Verdicts::tr("A shorter solution exists: the limit is %1.").arg(*level.limits.moves);
        return {Tone::Doubtful, headline, countAndDifficulty(verdict, profile) + u'\n' + slack,
                Verdicts::tr("Shorter solution: %1").arg(verdict.moves)};
    }
    if (!verdict.shortCut.empty()) {
        const QString shortCut = Verdicts::tr("With timing it can be won in %n move(s).", nullptr,
                                              swapCount(verdict.shortCut));
        return {Tone::Doubtful, headline, countAndDifficulty(verdict, profile) + u'\n' + shortCut,
                Verdicts::tr("Shorter solution: %1").arg(swapCount(verdict.shortCut))};
    }
    QString brief = movesText(verdict.moves);
    if (verdict.count == 1U || profile.ways > 0) {
        brief += QStringLiteral(" · ") + waysText(profile, verdict.count.value_or(1));
    }
    return {Tone::Good, headline, countAndDifficulty(verdict, profile), brief};
}

VerdictText describeUnsolvable(const solver::Verdict& verdict)
{
    const QString headline = Verdicts::tr("Unsolvable");
    if (verdict.obstacle) {
        return {Tone::Bad, headline,
                Verdicts::tr("Reason: %1.").arg(editor::textOf(*verdict.obstacle)), headline};
    }
    if (verdict.timingMightWin) {
        return {Tone::Doubtful, Verdicts::tr("No solution found"),
                Verdicts::tr("It is unsolvable on a settled board. If timing wins it, play it and "
                             "keep that solution."),
                Verdicts::tr("None found")};
    }
    return {Tone::Bad, headline, Verdicts::tr("No sequence of moves within the limit wins."),
            headline};
}

VerdictText describeBot(const solver::Verdict& verdict)
{
    const int percent = qRound(100.0 * verdict.botWins / std::max(1, verdict.botGames));
    const QString headline = Verdicts::tr("The bot wins %1%").arg(percent);
    const QString details = Verdicts::tr("%1 of %2 games, making a random move every 3 seconds.")
                                .arg(verdict.botWins)
                                .arg(verdict.botGames);
    return {verdict.botWins > 0 ? Tone::Good : Tone::Doubtful, headline, details, headline};
}

VerdictText describeBots(const solver::BotReport& bots, const Level& level)
{
    const int limit = std::min(level.limits.moves.value_or(bots.mostMoves), bots.mostMoves);
    const auto percent = [](double share) { return QString::number(qRound(100 * share)); };
    QStringList lines;
    for (const solver::Bot bot : solver::allBots) {
        const solver::WinShare won = bots.of(bot).shareWithin(limit);
        lines.prepend(
            Verdicts::tr("%1: %2% (%3 to %4)")
                .arg(nameOfBot(bot), percent(won.share), percent(won.low), percent(won.high)));
    }
    lines << Verdicts::tr("An estimate from %n game(s) each.", nullptr, bots.games());
    const solver::BotRecord& best = bots.of(solver::Bot::Planner);
    const QString headline =
        Verdicts::tr("The best bot wins %1%").arg(percent(best.shareWithin(limit).share));
    return {best.winsWithin(limit) > 0 ? Tone::Good : Tone::Doubtful, headline, lines.join(u'\n'),
            Verdicts::tr("Bot: %1%").arg(percent(best.shareWithin(limit).share))};
}

VerdictText describeTrial(const solver::StageTrial& trial, const Level& level)
{
    QStringList wins;
    QStringList times;
    for (int index = 0; index < std::ssize(trial.wins); ++index) {
        wins << QString::number(trial.wins[index]);
        times << elapsedText(trial.ticks[index] / trial.games);
    }
    const QString between = QStringLiteral(" · ");
    if (isEmpty(level.goal)) {
        return {Tone::Neutral, Verdicts::tr("No goal"),
                Verdicts::tr("The five computer players, weakest first, last (up to %1):\n%2")
                    .arg(elapsedText(solver::StageTrial::longestGame), times.join(between)),
                Verdicts::tr("No goal")};
    }
    const QString details =
        Verdicts::tr("Wins of the five computer players, weakest first, in %n game(s) each:\n%1",
                     nullptr, trial.games)
            .arg(wins.join(between));
    if (const std::optional<int> strength = trial.strengthNeeded()) {
        return {Tone::Good, Verdicts::tr("Won from strength %1").arg(*strength), details,
                Verdicts::tr("Strength %1").arg(*strength)};
    }
    return {Tone::Doubtful, Verdicts::tr("Beats the computer"), details,
            Verdicts::tr("Beats the computer")};
}

} // namespace

VerdictText describe(const Proof& proof)
{
    if (proof.entry->isBroken()) {
        return {Tone::Bad, Verdicts::tr("This level has errors"), {}, Verdicts::tr("Has errors")};
    }
    if (!proof.failure.isEmpty()) {
        return {Tone::Doubtful, Verdicts::tr("No answer"),
                Verdicts::tr("The solver could not run: %1.").arg(proof.failure),
                Verdicts::tr("No answer")};
    }
    if (!proof.verdict) {
        return {Tone::Neutral, Verdicts::tr("Solving…"), {}, Verdicts::tr("Solving…")};
    }
    const Level& level = proof.entry->level;
    if (isLeftToBots(proof) && proof.bots.games() > 0) {
        return describeBots(proof.bots, level);
    }
    VerdictText text = describe(*proof.verdict, level, proof.profile);
    if (proof.trial.games == 0 || proof.verdict->earlyEnd || text.tone == Tone::Bad) {
        return text;
    }
    VerdictText played = describeTrial(proof.trial, level);
    if (text.tone == Tone::Neutral
        || (proof.verdict->kind == Kind::Timed && played.tone == Tone::Good)) {
        return played;
    }
    text.details += u'\n' + played.details;
    return text;
}

QString nameOfBot(solver::Bot bot)
{
    const QStringList names{Verdicts::tr("Random", "bot"), Verdicts::tr("Greedy"),
                            Verdicts::tr("Planner")};
    return names.at(static_cast<int>(bot));
}

QString waysText(const solver::Profile& profile, std::uint64_t solutions)
{
    if (solutions == 1) {
        return Verdicts::tr("unique");
    }
    return profile.mayHaveMoreWays ? Verdicts::tr("at least %n way(s)", nullptr, profile.ways)
                                   : Verdicts::tr("%n way(s)", nullptr, profile.ways);
}

QString tagsOf(const solver::Techniques& techniques)
{
    QStringList names;
    for (const solver::Technique technique : techniques) {
        names << nameOfTag(wordOf(technique));
    }
    return names.join(QLatin1String(", "));
}

QString textOf(const solver::ClosestAttempt& attempt)
{
    QStringList left;
    for (const GoalPart& part : attempt.missed) {
        if (part.kind == GoalPart::Kind::ClearAll) {
            left << Verdicts::tr("%n block(s)", nullptr, attempt.left.coloredBlocks);
        } else if (part.kind == GoalPart::Kind::ClearGarbage) {
            left << Verdicts::tr("%n slab(s)", nullptr, attempt.left.slabs);
        } else {
            left << QStringLiteral("%1 (%2 / %3)")
                        .arg(chainfall::textOf(part), QString::number(part.reached),
                             QString::number(part.target));
        }
    }
    return Verdicts::tr("Left over after the closest attempt found: %1.")
        .arg(left.join(QLatin1String(", ")));
}

VerdictText describe(const solver::Verdict& verdict, const Level& level,
                     const solver::Profile& profile)
{
    if (verdict.earlyEnd) {
        return describeEarlyEnd(*verdict.earlyEnd, level);
    }
    switch (verdict.kind) {
    case Kind::Solvable:
        return describeSolvable(verdict, level, profile);
    case Kind::BotPlayed:
        return describeBot(verdict);
    case Kind::NoGoal:
        return {Tone::Neutral, Verdicts::tr("No goal"),
                Verdicts::tr("Play goes on until it is lost."), Verdicts::tr("No goal")};
    case Kind::OverLimit:
        return describeOverLimit(verdict, level, profile);
    case Kind::Timed:
        return {Tone::Good, Verdicts::tr("Solvable with timing"),
                Verdicts::tr("This win swaps at exact ticks, and need not be the shortest."),
                Verdicts::tr("Needs timing")};
    case Kind::Unsolvable:
        return describeUnsolvable(verdict);
    case Kind::DependsOnChance:
        return {Tone::Neutral, Verdicts::tr("Depends on chance"),
                Verdicts::tr("Some blocks are random. For a proof, paint them, fill with stones, "
                             "or set a seed."),
                Verdicts::tr("Random")};
    case Kind::LostAtOnce:
    case Kind::Unknown:
        break;
    }
    return {
        Tone::Neutral, Verdicts::tr("No answer"),
        verdict.moves == 0
            ? Verdicts::tr("The search gave up.")
            : Verdicts::tr("The search gave up. On a settled board it takes at least %n move(s).",
                           nullptr, verdict.moves),
        Verdicts::tr("No answer")};
}

QString textOf(const solver::Obstacle& obstacle)
{
    if (obstacle.kind == solver::Obstacle::Kind::NoMatchPossible) {
        return Verdicts::tr("no match can be made");
    }
    const QString text =
        Verdicts::tr("only %n %1 block(s)", nullptr, obstacle.count).arg(nameOf(obstacle.color));
    return obstacle.cells.empty() ? text
                                  : QStringLiteral("%1 (%2)").arg(text, namesOf(obstacle.cells));
}

QString namesOf(const std::vector<Cell>& cells)
{
    constexpr std::size_t mostNamed = 4;
    QStringList names;
    for (const Cell cell : std::span(cells).first(std::min(mostNamed, cells.size()))) {
        names << QString::fromStdString(nameOf(cell));
    }
    if (cells.size() > mostNamed) {
        names << QStringLiteral("…");
    }
    return names.join(QLatin1String(", "));
}

bool hasSlack(const solver::Verdict& verdict, const Level& level)
{
    return verdict.kind == Kind::Solvable && level.limits.moves > verdict.lowestLimit()
           && !refillsAtRandom(level);
}

} // namespace chainfall::editor
