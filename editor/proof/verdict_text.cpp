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

QString countAndDifficulty(const solver::Verdict& verdict)
{
    QStringList parts;
    if (verdict.count) {
        parts << (verdict.count == 1
                      ? Verdicts::tr("One solution")
                      : Verdicts::tr("%1 solutions")
                            .arg(QLocale().toString(static_cast<qulonglong>(*verdict.count))));
    }
    if (verdict.difficulty) {
        parts << Verdicts::tr("difficulty %1 of 10").arg(*verdict.difficulty);
    }
    return parts.join(QStringLiteral(" · "));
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

VerdictText describeOverLimit(const solver::Verdict& verdict, const Level& level)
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
            countAndDifficulty(verdict) + u'\n'
                + Verdicts::tr("It is unsolvable within the limit of %1.").arg(limit),
            needs};
}

VerdictText describeSolvable(const solver::Verdict& verdict, const Level& level)
{
    if (verdict.moves == 0) {
        return describeWinWithoutMove();
    }
    const QString headline = Verdicts::tr("Solvable in %n move(s)", nullptr, verdict.moves);
    if (hasSlack(verdict, level)) {
        const QString slack =
            Verdicts::tr("A shorter solution exists: the limit is %1.").arg(*level.limits.moves);
        return {Tone::Doubtful, headline, countAndDifficulty(verdict) + u'\n' + slack,
                Verdicts::tr("Shorter solution: %1").arg(verdict.moves)};
    }
    if (!verdict.shortCut.empty()) {
        const QString shortCut = Verdicts::tr("With timing it can be won in %n move(s).", nullptr,
                                              swapCount(verdict.shortCut));
        return {Tone::Doubtful, headline, countAndDifficulty(verdict) + u'\n' + shortCut,
                Verdicts::tr("Shorter solution: %1").arg(swapCount(verdict.shortCut))};
    }
    QString brief = movesText(verdict.moves);
    if (verdict.count) {
        brief = verdict.count == 1 ? Verdicts::tr("%1 · unique").arg(brief)
                                   : Verdicts::tr("%1 · %2 ways").arg(brief).arg(*verdict.count);
    }
    return {Tone::Good, headline, countAndDifficulty(verdict), brief};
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

} // namespace

VerdictText describe(const solver::Verdict& verdict, const Level& level)
{
    if (verdict.earlyEnd) {
        return describeEarlyEnd(*verdict.earlyEnd, level);
    }
    switch (verdict.kind) {
    case Kind::Solvable:
        return describeSolvable(verdict, level);
    case Kind::BotPlayed:
        return describeBot(verdict);
    case Kind::NoGoal:
        return {Tone::Neutral, Verdicts::tr("No goal"),
                Verdicts::tr("Play goes on until it is lost."), Verdicts::tr("No goal")};
    case Kind::OverLimit:
        return describeOverLimit(verdict, level);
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
