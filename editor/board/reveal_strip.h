#pragma once

#include "editor/board/cell_view.h"

namespace chainfall::editor {

/// The rows that slabs reveal when they hide nothing of their own. The lowest is used first.
class RevealStrip : public CellView {
    Q_OBJECT

public:
    RevealStrip(Workbench& bench, QWidget* parent);

    /// It then neither comes nor goes during that view's strokes, which would move their cells.
    void holdStillFor(const CellView& neighbor);
    BoardWords words() const override;

protected:
    void paintCells(CellPainter& painter) override;
    Stroke beginStroke(Use use, QPointF point) override;
    Cell caret() const override { return area().nearestTo(caret_); }
    void moveCaret(Cell cell) override { caret_ = cell; }

private:
    /// The rows that there are, and one more to paint in.
    Area area() const;
    void follow();

    Workbench& bench_;
    const CellView* neighbor_ = nullptr;
    Cell caret_;
};

} // namespace chainfall::editor
