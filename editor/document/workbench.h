#pragma once

#include "editor/document/document.h"
#include "editor/edits/painting.h"
#include "solver/insight/stills.h"

namespace chainfall::editor {

enum class Tool { Paint, Erase, Fill, Insert, Slab, Select, Cursor, Swap, Pin };

/// A solution that is drawn on the board, and how many of its moves have been stepped through.
struct ShownSolution {
    Moves moves = {};
    int step = 0;
    int match = 0; ///< Above 0, the last of those is shown at this one of its matches.

    bool operator==(const ShownSolution&) const = default;
};

/// What the solver has to show on the level's own board.
struct BoardMarks {
    bool drawsSolution = true;
    std::vector<std::pair<Cell, int>> links = {};
    std::vector<Cell> ringed = {};
    std::vector<Swap> winning = {};
    std::vector<Swap> luring = {};

    bool operator==(const BoardMarks&) const = default;
};

/// What the author holds and points at. None of it is saved, or part of the undo history.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(Document& document);

    Document& document() { return document_; }
    const Level& level() const { return document_.level(); }

    Tool tool() const { return tool_; }
    void setTool(Tool tool);
    const Brush& brush() const { return brush_; }
    /// Also takes up the paint tool, unless the present tool uses the brush.
    void setBrush(const Brush& brush);

    Symmetry symmetry() const { return symmetry_; }
    void setSymmetry(Symmetry symmetry);

    /// The cells of the current level that suggestions must leave alone.
    const CellSet& pinned() const { return pinned_; }
    void setPinned(const CellSet& cells);

    std::optional<Area> selection() const { return selection_; }
    void setSelection(std::optional<Area> area);

    /// Where the keyboard works. It follows the mouse's clicks.
    Cell caret() const { return caret_; }
    void setCaret(Cell cell);
    /// The slab under the caret.
    std::optional<int> chosenSlab() const { return slabIndexAt(level(), caret_); }

    const ShownSolution& solution() const { return solution_; }
    /// The step is kept within the moves. Any change of the level takes the solution away.
    void showSolution(const ShownSolution& solution);
    /// Goes to the next link of a chain or the next move, or back.
    void stepSolution(bool forward);
    /// Null at the level's start.
    const solver::Still* still() const;

    /// Any change of the level takes these away too.
    const BoardMarks& marks() const { return marks_; }
    void setMarks(const BoardMarks& marks);

    /// Tells the author, in the status bar, why something was not done.
    void refuse(const QString& reason) { emit refused(reason); }

signals:
    void changed();
    void refused(const QString& reason);

private:
    void suitLevel();
    int stillIndex() const;

    Document& document_;
    Tool tool_ = Tool::Paint;
    Brush brush_;
    std::optional<Area> selection_;
    Cell caret_;
    ShownSolution solution_;
    std::vector<solver::Still> stills_; ///< Of that solution, once it has been stepped through.
    BoardMarks marks_;
    Symmetry symmetry_ = Symmetry::None;
    CellSet pinned_;
};

/// Whether a tool has anything to work on under these rules.
bool suits(Tool tool, RuleSet rules);

} // namespace chainfall::editor
