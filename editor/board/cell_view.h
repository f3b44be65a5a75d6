#pragma once

#include "editor/board/strokes.h"
#include "view/access/cell_table.h"
#include "view/art/cell_painter.h"

#include <QGraphicsView>

namespace chainfall::editor {

/// A scrolling view of cells, in which the mouse and the keyboard make the same strokes.
///
/// Mouse: the left button uses the tool, the right one erases, and Alt picks.
/// Keys: the arrows move the caret, Space uses the tool, Shift with the arrows drags it,
/// Delete erases, and K picks.
class CellView : public QGraphicsView, public CellTable {
    Q_OBJECT

public:
    /// Where a point of the scene, or the middle of a cell, is in the viewport.
    QPoint pointOf(QPointF inCells) const { return mapFromScene(inCells); }
    QPoint centerOf(Cell cell) const { return pointOf(rectOf(cell).center()); }
    /// Scrolls to the caret, and marks it.
    void revealCaret();
    bool isStroking() const { return stroke_ != nullptr; }

    std::optional<Area> keyCursor() const override { return Area{caret()}; }
    bool holdsKeys() const override { return hasFocus(); }
    QRect pixelsOf(Cell cell) const override { return mapFromScene(rectOf(cell)).boundingRect(); }

signals:
    void strokeFinished();

protected:
    enum class Use { Apply, Erase, Pick };

    explicit CellView(QWidget* parent);

    virtual void paintCells(CellPainter& painter) = 0;
    /// The stroke may be empty.
    virtual Stroke beginStroke(Use use, QPointF point) = 0;
    /// The point that a press really takes hold of. The stroke keeps that offset from the pointer.
    virtual QPointF gripAt(QPointF point) const { return point; }
    virtual void strokeEnded() { }
    virtual Cell caret() const = 0;
    virtual void moveCaret(Cell cell) = 0;

    /// `all` can be scrolled to, and `wanted` is as much as should be in sight at once.
    void setExtent(const QRectF& all, QSizeF wanted);
    QRectF inSight() const { return mapToScene(viewport()->rect()).boundingRect(); }
    void dropStroke() { stroke_.reset(); }
    /// A stroke belongs to the level as the stroke left it, so any other change ends it.
    void dropStrokesOnOtherEdits(const Document& document);
    std::optional<QPointF> hover() const { return hover_; }
    void paintCaret(CellPainter& painter) const;

    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QPointF inCells(const QMouseEvent& event) const;
    void begin(Use use, QPointF point);
    void extend(Cell cell);
    void end();
    void takeArrow(Cell to, bool dragging);
    void refit();

    QGraphicsScene scene_;
    QSizeF wanted_{1, 1};
    std::shared_ptr<Stroke> stroke_; ///< Shared, since its own edit may end it.
    bool isExtending_ = false;
    QPointF gripOffset_;
    Cell reached_;
    std::optional<QPointF> hover_;
    bool marksCaret_ = false;
};

} // namespace chainfall::editor
