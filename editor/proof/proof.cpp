#include "editor/proof/proof.h"

#include "editor/proof/problems.h"
#include "editor/proof/verdict_text.h"
#include "model/script.h"
#include "solver/insight/slack.h"
#include "solver/purse.h"

namespace chainfall::editor {
namespace {

using namespace std::chrono_literals;

struct Proofs {
    Q_DECLARE_TR_FUNCTIONS(Proofs)
};

/// The author's own timing is left as it is.
void easeTiming(Proof& proof, const solver::Purse& purse)
{
    const Level& level = proof.entry->level;
    const Game game = repeatableGame(level);
    Moves& win = proof.verdict->solutions.front();
    if (win != level.solution) {
        win = solver::mostForgivingWin(game, win, {.budget = purse.glance(1s, 50'000)});
        proof.verdict->moves = swapCount(win);
    }
    const std::vector<solver::Slack> slack = solver::slackOf(game, win, purse.half());
    if (!level.rise && std::ranges::any_of(slack, &solver::Slack::isTooQuick)) {
        proof.verdictProblem =
            Diagnostic::warning({}, Proofs::tr("the known win is too quick for a hand"));
    }
}

constexpr int enoughBotGames = 400;

/// Where the three bots will follow, the random one's games must not hold them up.
solver::Verdict promptVerdict(const Level& level, const solver::Purse& purse)
{
    if (level.rules == RuleSet::Cascade && dependsOnChance(level)) {
        solver::Verdict verdict = solver::judge(level, purse.glance(100ms, 0));
        if (verdict.kind != solver::Verdict::Kind::Unknown) {
            return verdict;
        }
    }
    return solver::judge(level, purse.rest());
}

Proof withKeywords(Proof proof)
{
    const VerdictText text = describe(proof);
    proof.keywords = text.headline + u'\n' + text.brief + u'\n' + tagsOf(proof.profile.techniques);
    return proof;
}

} // namespace

const solver::Verdict* Proof::minimum() const
{
    using Kind = solver::Verdict::Kind;
    const bool isKnown = verdict && verdict->moves > 0
                         && (verdict->kind == Kind::Solvable || verdict->kind == Kind::OverLimit);
    return isKnown ? &*verdict : nullptr;
}

Diagnostics Proof::problems() const
{
    Diagnostics all = findings;
    if (verdictProblem) {
        all.push_back(*verdictProblem);
    }
    return all;
}

Proof withVerdict(Proof proof, const solver::Budget& budget, bool thorough)
{
    constexpr int gamesForEach = 5;
    const Level& level = proof.entry->level;
    const solver::Purse purse(budget);
    proof.failure.clear();
    proof.isThorough = thorough;
    if (level.rise) {
        proof.trial = solver::tryStage(level, thorough ? gamesForEach : 1, purse.glance(2s, 0));
    }
    proof.verdict = promptVerdict(level, purse);
    proof.verdictProblem.reset();
    if (proof.verdict->kind == solver::Verdict::Kind::Timed) {
        easeTiming(proof, purse);
    }
    if (const auto problem = problemOf(*proof.verdict, level)) {
        proof.verdictProblem = problem;
    }
    if (const solver::Verdict* solved = proof.minimum()) {
        Level unlimited = level;
        unlimited.limits.moves.reset();
        proof.profile = solver::profileOf(repeatableGame(unlimited), solved->solutions,
                                          solved->count.value_or(1), purse.rest());
    }
    return isLeftToBots(proof) ? sharpened(proof, purse.glance(200ms, 0)) : withKeywords(proof);
}

bool isLeftToBots(const Proof& proof)
{
    return proof.verdict && proof.verdict->kind == solver::Verdict::Kind::BotPlayed
           && !proof.verdict->earlyEnd;
}

bool canBeSharpened(const Proof& proof)
{
    return isLeftToBots(proof) && proof.bots.games() < enoughBotGames;
}

Proof sharpened(Proof proof, const solver::Budget& budget)
{
    const Level& level = proof.entry->level;
    proof.bots = solver::withMoreGames(proof.bots, level, enoughBotGames, budget);
    const int limit = level.limits.moves.value_or(proof.bots.mostMoves);
    if (proof.bots.of(solver::Bot::Planner).winsWithin(limit) > 0) {
        proof.verdictProblem.reset();
    }
    return withKeywords(std::move(proof));
}

} // namespace chainfall::editor
