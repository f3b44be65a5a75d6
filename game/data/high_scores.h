#pragma once

#include "game/data/stored_file.h"

#include <QDate>

namespace chainfall::game {

enum class Mode { Rush, Classic, Endless, TimeAttack, Powers };

/// What has a table of its own: a mode and, for the Stack modes, a tempo.
struct Contest {
    Contest(Mode ofMode, int atTempo = 0) : mode(ofMode), tempo(atTempo) { }

    Mode mode;
    int tempo;
};

/// Its name in stored files, such as "endless-3".
QString keyOf(Contest contest);
std::optional<Contest> contestWithKey(const QString& key);

struct HighScore {
    qint64 score = 0;
    int level = 1;
    QDate date = {};
    int ticks = 0;
    int chain = 0;
    QStringList replays = {}; ///< The names of their files. Rush has one for each level.
    QString game = {}; ///< The id of the game that made it, if that had one.
};

class HighScores : public StoredFile {
public:
    static constexpr int kept = 10;

    explicit HighScores(const QString& dataFolder);

    /// The best first.
    QList<HighScore> table(Contest contest) const;
    /// Returns the score's place from 1, if it is good enough to be kept. A game that has ended
    /// before, in another copy of the program, counts once, with the better of its scores.
    std::optional<int> add(Contest contest, const HighScore& entry);
    /// The replays of every score in every table.
    QStringList replays() const;
};

} // namespace chainfall::game
