#pragma once

#include "game/training/coached_view.h"

namespace chainfall::game {

/// Puzzles near the player's rating, mixed or of one technique. One that is left waits for them.
class RatedView final : public CoachedView {
    Q_OBJECT

public:
    RatedView(const Needs& needs, ExerciseSupply& supply,
              std::optional<solver::Technique> technique);

protected:
    Heading heading() const override;
    void noteDecision(bool isSolved) override;
    QList<Reading> readings() const override;
    QList<Figure> figures() const override;
    std::optional<SavedGame> snapshot() const override;

private:
    void playNext();
    void begin();
    RatedAttempt attemptWith(bool isSolved) const;
    QString ratingText() const;

    ExerciseSupply& supply_;
    std::optional<solver::Technique> technique_;
    Strength before_; ///< When the puzzle came.
    Strength after_;
};

/// With a question mark while it is provisional.
QString textOfStrength(const Strength& strength);

} // namespace chainfall::game
