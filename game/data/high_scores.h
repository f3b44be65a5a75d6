#pragma once

#include "game/data/stored_file.h"

#include <QDate>

namespace chainfall::game {

enum class Mode { Rush, Classic, Endless, TimeAttack };

/// What has a table of its own: a mode and, for the Stack modes, a tempo.
struct Contest {
    Contest(Mode ofMode, int atTempo = 0) : mode(ofMode), tempo(atTempo) { }

    Mode mode;
    int tempo;
};

struct HighScore {
    qint64 score = 0;
    int level = 1;
    QDate date = {};
    int ticks = 0;
    int chain = 0;
    QStringList replays = {}; ///< The names of their files. Rush has one for each level.
};

class HighScores : public StoredFile {
public:
    static constexpr int kept = 10;

    explicit HighScores(const QString& dataFolder);

    /// The best first.
    QList<HighScore> table(Contest contest) const;
    /// Returns the score's place from 1, if it is good enough to be kept.
    std::optional<int> add(Contest contest, const HighScore& entry);
    /// The replays of every score in every table.
    QStringList replays() const;
};

} // namespace chainfall::game
