#pragma once

#include "game/data/stored_file.h"

#include <QDate>

namespace chainfall::game {

enum class Mode { Rush, Classic };

struct HighScore {
    qint64 score = 0;
    int level = 1;
    QDate date;
};

class HighScores : public StoredFile {
public:
    static constexpr int kept = 10;

    explicit HighScores(const QString& dataFolder);

    /// The best first.
    QList<HighScore> table(Mode mode) const;
    /// Returns the score's place from 1, if it is good enough to be kept.
    std::optional<int> add(Mode mode, const HighScore& entry);
};

} // namespace chainfall::game
