#pragma once

#include "editor/document/workbench.h"
#include "view/worker.h"

#include <QComboBox>

namespace chainfall::editor {

/// Chooses what the solver shows on the board, and works it out.
class LensBox : public QComboBox {
    Q_OBJECT

public:
    /// What it looks at, in the level as it now is.
    struct Subject {
        Moves moves = {};
        bool fallsShort = false; ///< The moves are only the closest attempt.
        std::optional<int> movesAllowed = {}; ///< If the exact search can judge first moves.
    };

    LensBox(Workbench& bench, QWidget* parent);

    void setSubject(Subject subject);

signals:
    /// What the marks on the board mean. It may be empty.
    void explained(const QString& text);

private:
    enum class Lens { Solution, Links, FirstMoves, Idle, Nothing };

    void look();
    void lookAtBlocks(Lens lens);
    void lookAtFirstMoves();

    Workbench& bench_;
    Subject subject_;
    Worker worker_;
};

} // namespace chainfall::editor
