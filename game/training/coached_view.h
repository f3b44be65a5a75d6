#pragma once

#include "game/coach/techniques.h"
#include "game/training/exercise_view.h"

namespace chainfall::game {

/// Plays exercises without a clock. A first attempt that fails is not given away until the player
/// runs out of moves or turns back. The exercise can still be finished, and is then explained.
class CoachedView : public ExerciseView {
    Q_OBJECT

public:
    void restart() override;

signals:
    void lessonWanted(const chainfall::game::Lesson& lesson);

protected:
    explicit CoachedView(const Needs& needs);

    /// Whether the player has been told how the first attempt went.
    bool isTold() const { return isTold_; }
    /// Beside the board, and in a result.
    virtual QList<Reading> readings() const { return {}; }
    virtual QList<Figure> figures() const { return {}; }
    Message resultMessage() const override;
    Win::Size sizeOfWin() const override;

private:
    void begin();
    void tell();
    void showReadings();
    std::optional<solver::Technique> missedTechnique() const;
    QString explanation() const;

    QAction* showSlip_;
    QAction* lesson_;
    bool isTold_ = false;
};

} // namespace chainfall::game
