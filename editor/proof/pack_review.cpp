#include "editor/proof/pack_review.h"

#include "view/wording.h"

namespace chainfall::editor {
namespace {

/// Spare moves, or a win that is too easy, keep nobody from winning.
bool keepsPlayersFromWinning(const Proof& proof)
{
    using Kind = solver::Verdict::Kind;
    return proof.verdictProblem
           && (proof.verdictProblem->isError() || !proof.verdict || proof.verdict->timingMightWin
               || proof.verdict->kind == Kind::BotPlayed);
}

std::optional<Diagnostic> faultForPlayers(const Entry& entry, const Proof* proof)
{
    if (proof && keepsPlayersFromWinning(*proof)) {
        return proof->verdictProblem;
    }
    const Diagnostics& findings = proof ? proof->findings : entry->diagnostics;
    const auto error = std::ranges::find_if(findings, &Diagnostic::isError);
    return error == findings.end() ? std::nullopt : std::optional(*error);
}

} // namespace

int judgedCount(const Document& document, const Prover& prover)
{
    return static_cast<int>(std::ranges::count_if(
        document.entries(), [&](const Entry& entry) { return prover.isJudged(entry); }));
}

QStringList faultsForPlayers(const Document& document, const Prover& prover)
{
    constexpr qsizetype longestTitle = 60;
    QStringList lines;
    for (int index = 0; index < document.size(); ++index) {
        const Entry& entry = document.entries()[index];
        if (const auto fault = faultForPlayers(entry, prover.proofOf(entry))) {
            lines << Diagnostic::error(fault->place, fault->cause)
                         .text({titleOf(entry->level, index).left(longestTitle)})
                         .simplified();
        }
    }
    return lines;
}

} // namespace chainfall::editor
