#include "editor/board/cell_view.h"

#include "options/key_layout.h"
#include "view/access/announce.h"
#include "view/board/layer.h"

#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace chainfall::editor {

CellView::CellView(QWidget* parent) : QGraphicsView(parent), CellTable(static_cast<QWidget&>(*this))
{
    setFrameShape(QFrame::NoFrame);
    setBackgroundBrush(theme().sky.dark);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    setTransformationAnchor(QGraphicsView::NoAnchor);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setStyleSheet(scrollBarStyle(theme().sky.dark));
    scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
    scene_.addItem(new Layer([this](CellPainter& painter) { paintCells(painter); }));
    setScene(&scene_);
}

void CellView::dropStrokesOnOtherEdits(const Document& document)
{
    connect(&document, &Document::shownLevelChanged, this, [this] {
        if (!isExtending_) {
            dropStroke();
        }
    });
}

void CellView::revealCaret()
{
    marksCaret_ = true;
    ensureVisible(rectOf(caret()), 0, qRound(transform().m11() / 2));
    viewport()->update();
}

void CellView::setExtent(const QRectF& all, QSizeF wanted)
{
    if (all != sceneRect() || wanted != wanted_) {
        // The floor stays where it is on the screen, so that a stroke can add rows.
        const QPoint floor = pointOf({0, 0});
        setSceneRect(all);
        wanted_ = wanted;
        refit();
        verticalScrollBar()->setValue(verticalScrollBar()->value() + pointOf({0, 0}).y()
                                      - floor.y());
    }
    viewport()->update();
}

void CellView::refit()
{
    constexpr qreal largestCell = 96;
    const QSizeF room(width() - verticalScrollBar()->sizeHint().width(), height());
    const qreal cell = std::min(largestCell, cellSizeToFit(wanted_, room, devicePixelRatio()));
    setTransform(QTransform::fromScale(cell, cell));
    verticalScrollBar()->setSingleStep(qRound(cell / 3));
}

void CellView::paintCaret(CellPainter& painter) const
{
    if (marksCaret_ && hasFocus()) {
        const QRectF box = rectOf(caret());
        strokeRounded(painter.painter(), box, 0.2, QPen(theme().well, 0.13));
        strokeRounded(painter.painter(), box, 0.2, QPen(theme().gold, 0.07));
    }
}

void CellView::resizeEvent(QResizeEvent* event)
{
    const bool wasAtBottom = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QGraphicsView::resizeEvent(event);
    refit();
    if (wasAtBottom) {
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    }
}

QPointF CellView::inCells(const QMouseEvent& event) const
{
    return viewportTransform().inverted().map(event.position());
}

void CellView::mousePressEvent(QMouseEvent* event)
{
    marksCaret_ = false;
    if (event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::AltModifier)) {
        begin(Use::Pick, inCells(*event));
    } else {
        begin(event->button() == Qt::RightButton ? Use::Erase : Use::Apply, inCells(*event));
    }
}

void CellView::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void CellView::mouseMoveEvent(QMouseEvent* event)
{
    hover_ = inCells(*event);
    const Cell cell = cellAt(*hover_ + gripOffset_);
    if (event->buttons() != Qt::NoButton && cell != reached_) {
        extend(cell);
    }
    viewport()->update();
}

void CellView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    end();
}

void CellView::leaveEvent(QEvent* /*event*/)
{
    hover_.reset();
    viewport()->update();
}

void CellView::keyPressEvent(QKeyEvent* event)
{
    const bool dragging = event->modifiers().testFlag(Qt::ShiftModifier);
    const auto useAtCaret = [this](Use use) {
        begin(use, rectOf(caret()).center());
        end();
        revealCaret();
        if (isScreenReaderOn()) {
            announce(*this, words().cell(caret()));
        }
    };
    switch (keyLayout().plainKeyOf(event->key())) {
    case Qt::Key_Left:
        return takeArrow(caret().left(), dragging);
    case Qt::Key_Right:
        return takeArrow(caret().right(), dragging);
    case Qt::Key_Up:
        return takeArrow(caret().above(), dragging);
    case Qt::Key_Down:
        return takeArrow(caret().below(), dragging);
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return useAtCaret(Use::Apply);
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        return useAtCaret(Use::Erase);
    case Qt::Key_K:
        return useAtCaret(Use::Pick);
    default:
        QGraphicsView::keyPressEvent(event);
    }
}

void CellView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Shift) {
        end();
    }
}

void CellView::focusInEvent(QFocusEvent* event)
{
    QGraphicsView::focusInEvent(event);
    tellArrival();
}

void CellView::focusOutEvent(QFocusEvent* event)
{
    end();
    QGraphicsView::focusOutEvent(event);
}

void CellView::takeArrow(Cell to, bool dragging)
{
    if (!dragging) {
        end();
    } else if (!stroke_) {
        begin(Use::Apply, rectOf(caret()).center());
    }
    moveCaret(to);
    extend(caret());
    revealCaret();
    tellChanges();
}

void CellView::begin(Use use, QPointF point)
{
    end();
    const QPointF grip = gripAt(point);
    gripOffset_ = grip - point;
    if (Stroke stroke = beginStroke(use, point)) {
        stroke_ = std::make_shared<Stroke>(std::move(stroke));
    }
    moveCaret(cellAt(grip));
    extend(cellAt(grip));
}

void CellView::extend(Cell cell)
{
    reached_ = cell;
    if (const std::shared_ptr<Stroke> stroke = stroke_) {
        const QScopedValueRollback extending(isExtending_, true);
        (*stroke)(cell);
    }
}

void CellView::end()
{
    if (std::exchange(stroke_, {})) {
        strokeEnded();
        emit strokeFinished();
    }
}

} // namespace chainfall::editor
