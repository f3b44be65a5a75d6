#pragma once

#include "editor/document/document.h"
#include "editor/proof/proof.h"
#include "view/worker.h"

#include <unordered_map>

namespace chainfall::editor {

/// Runs the solver in the background: on the current level at once, and on the others in turn.
/// A proof belongs to an entry, and entries never change, so no proof is ever stale.
class Prover : public QObject {
    Q_OBJECT

public:
    explicit Prover(Document& document);

    /// Null if nothing is known yet.
    const Proof* proofOf(const Entry& entry) const;
    const solver::Verdict* verdictOf(const Entry& entry) const;
    bool isJudged(const Entry& entry) const;
    /// Ends all searches, which frees their memory. The next edit starts them again.
    void stop();
    bool isIdle() const { return !current_.isBusy() && !others_.isBusy(); }

signals:
    void learned();

private:
    void carryOver(int index, const Entry& before);
    void proveCurrent();
    /// Lets the bots play on at the current level, in so many short rounds.
    void sharpen(int rounds);
    void proveOthers();
    void takeBatch(const std::vector<Proof>& proofs);
    void store(Proof proof);
    void forgetTheUnused();

    Document& document_;
    std::unordered_map<const PackEntry*, Proof> proofs_;
    Worker current_;
    Worker others_;
};

} // namespace chainfall::editor
