#pragma once

#include "editor/board/board_canvas.h"
#include "editor/proof/prover.h"

class QMenu;

namespace chainfall::editor {

/// Tells a screen reader what the author holds, what an edit did and what the solver makes of it.
class Commentary : public QObject {
    Q_OBJECT

public:
    Commentary(Workbench& bench, const Prover& prover, BoardCanvas& canvas);

    /// The same read-outs as the game has, with its default keys.
    void addActionsTo(QMenu& menu);

private:
    void followHistory(int index);
    void followBench();
    void followVerdict();
    void read(Command command);
    QString levelText() const;

    Workbench& bench_;
    const Prover& prover_;
    BoardCanvas& canvas_;
    int historyIndex_ = 0; ///< This and the following are as they were last told.
    Tool tool_;
    Brush brush_;
    std::optional<Area> selection_;
    ShownSolution solution_;
    QString verdict_;
};

} // namespace chainfall::editor
