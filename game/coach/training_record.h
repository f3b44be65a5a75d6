#pragma once

#include "game/coach/review_queue.h"
#include "game/coach/strength.h"
#include "game/coach/training_run.h"

#include <QStringList>

#include <map>

namespace chainfall::game {

struct WinsAndLosses {
    int wins = 0;
    int losses = 0;

    void add(bool isWin) { ++(isWin ? wins : losses); }
    int total() const { return wins + losses; }
    bool operator==(const WinsAndLosses&) const = default;
};

/// A strength, and the results that it rests on.
struct Ability {
    Strength strength;
    WinsAndLosses results = {};

    bool isTelling() const { return results.wins >= 3 && results.losses >= 3; }
    bool operator==(const Ability&) const = default;
};

struct RatingPoint {
    int attempt = 0;
    QDate day;
    int rating = 0;

    bool operator==(const RatingPoint&) const = default;
};

struct RunBests {
    int ever = 0;
    int ofDay = 0;
    QDate day = {};

    int on(QDate today) const { return day == today ? ofDay : 0; }
    void note(int solved, QDate today);
    bool operator==(const RunBests&) const = default;
};

/// A first attempt at a rated puzzle.
struct RatedAttempt {
    int rating = 0;
    solver::Techniques techniques;
    bool isSolved = false;
    bool knewTechnique = false; ///< That is a help, so the attempt counts half.
    QDate day;
};

/// All that is known of the player's training. Its size has a bound, however long they train.
struct TrainingRecord {
    static constexpr int puzzlesRemembered = 1000;
    static constexpr int mostPoints = 240;

    Ability overall;
    std::map<solver::Technique, Ability> techniques;
    std::vector<RatingPoint> history; ///< The older it is, the thinner.
    std::map<RunKind, RunBests> bests;
    std::map<int, WinsAndLosses> rivals; ///< Matches, by the computer's strength.
    ReviewQueue queue;
    QStringList tried; ///< The ends of the ids of the latest puzzles.

    bool hasTried(const std::string& id) const;
    /// Returns whether it was the first attempt.
    bool noteTried(const std::string& id);
    void rate(const RatedAttempt& attempt);

    /// A puzzle that the player should solve a little more often than not.
    solver::Wish wishFor(std::optional<solver::Technique> technique) const;
    /// Nothing while there is too little to tell.
    std::optional<int> ratingIn(solver::Technique technique) const;
    /// Of those that are telling, if there are two to compare.
    std::optional<solver::Technique> weakest() const;
    RunBests bestsOf(RunKind kind) const;

    bool operator==(const TrainingRecord&) const = default;
};

} // namespace chainfall::game
