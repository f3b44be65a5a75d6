#pragma once

#include "game/coach/training_record.h"
#include "game/data/stored_file.h"

namespace chainfall::game {

/// The file of the `TrainingRecord`.
class TrainingLog : public StoredFile {
public:
    explicit TrainingLog(const QString& dataFolder);

    TrainingRecord record() const;
    /// The edit is also made to what another copy of the game has saved, and may be made again
    /// later, so it must own all that it uses.
    void update(const std::function<void(TrainingRecord&)>& edit);
};

} // namespace chainfall::game
