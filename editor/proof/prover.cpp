#include "editor/proof/prover.h"

#include "editor/proof/problems.h"

#include <QDeadlineTimer>

namespace chainfall::editor {
namespace {

using namespace std::chrono_literals;

constexpr int botRounds = 12;

/// The bots take no notice of the limit, so their games hold for any other within their reach.
bool botGamesHoldFor(Level before, const Level& after)
{
    const bool hasSameReach = solver::mostBotMovesFor(before) == solver::mostBotMovesFor(after);
    before.limits.moves = after.limits.moves;
    return hasSameReach && playedPartOf(before) == playedPartOf(after);
}

Proof withFailure(Proof proof, const QString& cause)
{
    if (!proof.verdict) {
        proof.failure = cause;
        proof.verdictProblem =
            Diagnostic::warning({}, Prover::tr("the solver could not run: %1").arg(cause));
    }
    return proof;
}

bool gainsFromMoreTime(const Proof& proof)
{
    return proof.verdict->kind == solver::Verdict::Kind::Unknown || proof.trial.games > 0
           || proof.verdict->kind == solver::Verdict::Kind::Timed;
}

/// One level that the solver fails on does not cost the others their verdicts.
Proof proveQuickly(const Entry& entry, const Worker::Cancelled& cancelled)
{
    Proof proof{entry, inspect(*entry)};
    try {
        return entry->isBroken()
                   ? proof
                   : withVerdict(proof, {.time = 1s, .threads = 1, .cancelled = &cancelled}, false);
    } catch (...) {
        return withFailure(proof, causeOfFailure(std::current_exception()));
    }
}

/// Does as many as it can in a moment, so that their results arrive in a few batches a second.
std::vector<Proof> proveSome(const Entries& entries, const Worker::Cancelled& cancelled)
{
    const QDeadlineTimer batchEnd(200ms);
    std::vector<Proof> proofs;
    for (const Entry& entry : entries) {
        proofs.push_back(proveQuickly(entry, cancelled));
        if (cancelled || batchEnd.hasExpired()) {
            break;
        }
    }
    return proofs;
}

} // namespace

Prover::Prover(Document& document) : document_(document)
{
    connect(&document, &Document::levelEdited, this, &Prover::carryOver);
    connect(&document, &Document::listChanged, this, &Prover::forgetTheUnused);
    connect(&document, &Document::shownLevelChanged, this, &Prover::proveCurrent);
    proveCurrent();
}

const Proof* Prover::proofOf(const Entry& entry) const
{
    const auto found = proofs_.find(entry.get());
    return found == proofs_.end() ? nullptr : &found->second;
}

const solver::Verdict* Prover::verdictOf(const Entry& entry) const
{
    const Proof* proof = proofOf(entry);
    return proof && proof->verdict ? &*proof->verdict : nullptr;
}

bool Prover::isJudged(const Entry& entry) const
{
    const Proof* proof = proofOf(entry);
    return proof != nullptr && proof->isJudged();
}

void Prover::stop()
{
    current_.stop();
    others_.stop();
}

/// A new title does not need a new search.
void Prover::carryOver(int index, const Entry& before)
{
    const Entry& entry = document_.entries()[index];
    const Proof* known = proofOf(before);
    if (verdictOf(before) != nullptr && !entry->isBroken() && proofOf(entry) == nullptr
        && playedPartOf(before->level) == playedPartOf(entry->level)) {
        const bool mayUseSolution = known->verdict->kind != solver::Verdict::Kind::Solvable;
        if (!mayUseSolution || before->level.solution == entry->level.solution) {
            Proof proof = *known;
            proof.entry = entry;
            if (before->level.solution != entry->level.solution) {
                proof.findings = inspect(*entry);
            }
            store(std::move(proof));
        }
    } else if (known != nullptr && known->bots.games() > 0 && !entry->isBroken()
               && proofOf(entry) == nullptr && botGamesHoldFor(before->level, entry->level)) {
        store({.entry = entry, .findings = inspect(*entry), .bots = known->bots});
    }
}

void Prover::proveCurrent()
{
    const Entry entry = document_.entry();
    if (!proofOf(entry)) {
        store({entry, inspect(*entry)});
    }
    const Proof& known = *proofOf(entry);
    const bool isAnswered = known.verdict && (known.isThorough || !gainsFromMoreTime(known));
    current_.cancel();
    if (!isAnswered && !entry->isBroken()) {
        current_.run(
            [known](const Worker::Cancelled& cancelled) {
                return withVerdict(known, {.time = 15s, .cancelled = &cancelled}, true);
            },
            [this](Proof proof) {
                store(std::move(proof));
                sharpen(botRounds);
                emit learned();
            },
            [this, entry](const QString& cause) {
                store(withFailure(*proofOf(entry), cause));
                emit learned();
            });
    } else {
        sharpen(botRounds);
    }
    proveOthers();
    emit learned();
}

void Prover::sharpen(int rounds)
{
    const Proof& known = *proofOf(document_.entry());
    if (rounds == 0 || !canBeSharpened(known)) {
        return;
    }
    current_.run(
        [known](const Worker::Cancelled& cancelled) {
            return sharpened(known, {.time = 400ms, .cancelled = &cancelled});
        },
        [this, rounds](Proof proof) {
            store(std::move(proof));
            sharpen(rounds - 1);
            emit learned();
        });
}

void Prover::proveOthers()
{
    constexpr std::size_t mostInBatch = 500;
    if (others_.isBusy()) {
        return;
    }
    // From the current level on, since those are the ones in sight.
    Entries unproved;
    for (int step = 1; step < document_.size() && unproved.size() < mostInBatch; ++step) {
        const Entry& entry = document_.entries()[(document_.current() + step) % document_.size()];
        if (!isJudged(entry)) {
            unproved.push_back(entry);
        }
    }
    if (unproved.empty()) {
        return;
    }
    others_.run(
        [unproved](const Worker::Cancelled& cancelled) { return proveSome(unproved, cancelled); },
        [this](const std::vector<Proof>& proofs) { takeBatch(proofs); },
        [this, unproved](const QString& cause) {
            std::vector<Proof> proofs;
            for (const Entry& entry : unproved) {
                const Proof proof{entry, inspect(*entry)};
                proofs.push_back(entry->isBroken() ? proof : withFailure(proof, cause));
            }
            takeBatch(proofs);
        });
}

void Prover::takeBatch(const std::vector<Proof>& proofs)
{
    for (const Proof& proof : proofs) {
        if (!verdictOf(proof.entry)) {
            store(proof);
        }
    }
    proveOthers();
    emit learned();
}

void Prover::store(Proof proof)
{
    const PackEntry* key = proof.entry.get();
    proofs_[key] = std::move(proof);
}

/// An entry that only its proof still holds is in neither the pack nor its history.
void Prover::forgetTheUnused()
{
    others_.cancel();
    std::erase_if(proofs_, [](const auto& item) { return item.second.entry.use_count() == 1; });
}

} // namespace chainfall::editor
