#pragma once

#include "view/access/cell_table.h"
#include "view/board/ground.h"

#include <QGraphicsView>
#include <QTouchEvent>

#include <functional>

namespace chainfall {

/// Shows a game's board, and reports the mouse and the first finger in cell coordinates.
class BoardView : public QGraphicsView, public CellTable {
    Q_OBJECT

public:
    /// `frame` is asked for whenever the board is drawn.
    BoardView(std::function<Frame()> frame, QWidget* parent);

    /// The cells that a level's board needs, with its rim and room for effects.
    static QRectF boundsFor(const Level& level);

    /// Hands the pointer to whichever controls are current. A press counts only if `takesInput`.
    void connectPointer(const std::function<Controls&()>& controls,
                        const std::function<bool()>& takesInput);

    /// Fits the board to the widget. Call it when the level changes.
    void refit();
    /// Where the middle of a cell is in the viewport.
    QPoint centerOf(Cell cell) const;

    BoardWords words() const override;
    std::optional<Area> keyCursor() const override { return frame_().pointing.cursor; }
    /// The screen that it lies on takes the keys for it.
    bool holdsKeys() const override
    {
        return parentWidget() != nullptr && parentWidget()->hasFocus();
    }
    QRect pixelsOf(Cell cell) const override;

signals:
    void pressed(QPointF point);
    void dragged(QPointF point);
    void released(QPointF point);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    QPointF pointInCells(QPointF inViewport) const;
    void followMouse(const QMouseEvent& event);
    void followTouch(const QTouchEvent& event);

    std::function<Frame()> frame_;
    QGraphicsScene scene_;
    Ground ground_;
    std::optional<int> finger_;
    QPointF lastTouch_;
};

} // namespace chainfall
