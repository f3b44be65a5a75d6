#pragma once

#include "game/coach/training_run.h"

#include <QString>

namespace chainfall::game {

/// A way to train that can be left and resumed: a run, or else rated puzzles.
struct TrainingMode {
    std::optional<RunKind> run = {};
    std::optional<solver::Technique> technique = {};

    /// Such as "sprint", "rated" or "drop".
    QString word() const;
    static std::optional<TrainingMode> withWord(const QString& word);
    QString name() const;

    bool operator==(const TrainingMode&) const = default;
};

} // namespace chainfall::game
