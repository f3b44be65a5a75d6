#include "editor/proof/listing.h"

#include "editor/proof/verdict_text.h"
#include "view/wording.h"

namespace chainfall::editor {
namespace {

struct Listing {
    Q_DECLARE_TR_FUNCTIONS(Listing)
};

} // namespace

LevelStatus statusOf(const Entry& entry, const Prover& prover)
{
    const Proof* proof = prover.proofOf(entry);
    const VerdictText text = proof ? describe(*proof) : describe(Proof{entry});
    if (prover.verdictOf(entry) != nullptr && text.tone != Tone::Bad && hasError(proof->findings)) {
        return {Listing::tr("Stale solution"), Tone::Bad};
    }
    return {text.brief, text.tone};
}

bool matchesSearch(const QString& text, const Document& document, int position,
                   const Prover& prover)
{
    if (text.isEmpty()) {
        return true;
    }
    const Entry& entry = document.entries()[position];
    const Level& level = entry->level;
    const Proof* proof = prover.proofOf(entry);
    const auto holds = [&](const QString& where) {
        return where.contains(text, Qt::CaseInsensitive);
    };
    const bool hasFaults = entry->isBroken() || (proof != nullptr && hasError(proof->findings));
    return holds(titleOf(level, position))
           || holds(QString::fromStdString(level.section + '\n' + level.hint + '\n' + level.clue))
           || level.id == text.toStdString() || (proof != nullptr && holds(proof->keywords))
           || (hasFaults && holds(statusOf(entry, prover).text));
}

} // namespace chainfall::editor
