#pragma once

#include "editor/document/document.h"
#include "editor/edits/painting.h"

namespace chainfall::editor {

enum class Tool { Paint, Erase, Fill, Insert, Slab, Select, Cursor };

/// A solution that is drawn on the board, and how many of its moves have been stepped through.
struct ShownSolution {
    Moves moves = {};
    int step = 0;

    bool operator==(const ShownSolution&) const = default;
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

    /// Tells the author, in the status bar, why something was not done.
    void refuse(const QString& reason) { emit refused(reason); }

signals:
    void changed();
    void refused(const QString& reason);

private:
    void suitLevel();

    Document& document_;
    Tool tool_ = Tool::Paint;
    Brush brush_;
    std::optional<Area> selection_;
    Cell caret_;
    ShownSolution solution_;
};

/// Whether a tool has anything to work on under these rules.
bool suits(Tool tool, RuleSet rules);

} // namespace chainfall::editor
