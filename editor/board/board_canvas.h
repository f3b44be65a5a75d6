#pragma once

#include "editor/board/cell_view.h"

namespace chainfall::editor {

/// The current level's board, with what waits to enter it, and the tools at work on it.
class BoardCanvas : public CellView {
    Q_OBJECT

public:
    BoardCanvas(Workbench& bench, QWidget* parent);

    /// The current level, with the board that its seed deals or, while a solution is stepped
    /// through, the position that has been reached.
    const Level& shownLevel() const;
    BoardWords words() const override;

protected:
    void paintCells(CellPainter& painter) override;
    Stroke beginStroke(Use use, QPointF point) override;
    QPointF gripAt(QPointF point) const override;
    void strokeEnded() override;
    Cell caret() const override { return bench_.caret(); }
    void moveCaret(Cell cell) override { bench_.setCaret(cell); }

private:
    QString contentAt(Cell cell) const;
    void follow();
    void scrollHome();
    void paintGround(CellPainter& painter) const;
    void paintEntering(CellPainter& painter) const;
    void paintWarnings(CellPainter& painter) const;
    void paintSolution(CellPainter& painter) const;
    void paintHandles(CellPainter& painter) const;
    void paintTool(CellPainter& painter) const;

    Workbench& bench_;
    std::optional<Level> dealt_;
};

} // namespace chainfall::editor
