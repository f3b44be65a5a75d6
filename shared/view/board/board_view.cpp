#include "view/board/board_view.h"

#include "view/board/layer.h"

#include <QMouseEvent>

namespace chainfall {
namespace {

void paintPieces(CellPainter& painter, const Frame& frame)
{
    const Level& level = frame.game.level();
    painter.painter().setClipRect(
        shownCellsOf(level).adjusted(-0.2, -0.16, 0.2, level.rise ? 0 : 0.2));
    painter.painter().translate(0, frame.effects.shake() - riseOffsetOf(frame.game));
    (level.rules == RuleSet::Stack ? paintStackPieces : paintCascadePieces)(painter, frame);
}

void paintFront(CellPainter& painter, const Frame& frame)
{
    painter.painter().translate(0, -riseOffsetOf(frame.game));
    paintOverlay(painter, frame);
    paintGesture(painter, frame);
    frame.effects.paint(painter, frame.fraction);
    paintCountdown(painter, frame);
}

} // namespace

BoardView::BoardView(std::function<Frame()> frame, QWidget* parent)
    : QGraphicsView(parent)
    , CellTable(static_cast<QWidget&>(*this))
    , frame_(std::move(frame))
{
    setAccessibleName(tr("Board"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAttribute(Qt::WA_AcceptTouchEvents);

    scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
    for (const auto paint : {paintPieces, paintGauges, paintFront}) {
        scene_.addItem(new Layer([this, paint](CellPainter& painter) {
            if (const Frame now = frame_(); !now.concealed) {
                paint(painter, now);
            }
        }));
    }
    setScene(&scene_);
}

void BoardView::connectPointer(const std::function<Controls&()>& controls,
                               const std::function<bool()>& takesInput)
{
    connect(this, &BoardView::pressed, this, [this, controls, takesInput](QPointF point) {
        if (takesInput()) {
            controls().press(point, frame_().game);
        }
    });
    connect(this, &BoardView::dragged, this, [controls](QPointF point) { controls().drag(point); });
    connect(this, &BoardView::released, this,
            [this, controls](QPointF point) { controls().release(point, frame_().game); });
}

QRectF BoardView::boundsFor(const Level& level)
{
    constexpr qreal margin = 0.5;
    return shownCellsOf(level).adjusted(-margin, -margin, margin, margin);
}

void BoardView::refit()
{
    const QRectF bounds = boundsFor(frame_().game.level());
    const qreal cell = cellSizeToFit(bounds.size(), viewport()->size(), devicePixelRatio());
    setSceneRect(bounds);
    setTransform(QTransform::fromScale(cell, cell));
}

QPoint BoardView::centerOf(Cell cell) const
{
    return mapFromScene(rectOf(cell).center() - QPointF(0, riseOffsetOf(frame_().game)));
}

BoardWords BoardView::words() const
{
    const Frame now = frame_();
    BoardWords words = wordsOf(now.game);
    if (now.concealed) {
        words.contentAt = [](Cell /*cell*/) { return Speech::tr("hidden"); };
    }
    return words;
}

QRect BoardView::pixelsOf(Cell cell) const
{
    return mapFromScene(rectOf(cell).translated(0, -riseOffsetOf(frame_().game))).boundingRect();
}

void BoardView::drawBackground(QPainter* painter, const QRectF& /*exposed*/)
{
    ground_.paint(*painter, *this, frame_());
}

/// Another screen may have another pixel ratio.
bool BoardView::event(QEvent* event)
{
    if (event->type() == QEvent::ScreenChangeInternal) {
        refit();
    }
    return QGraphicsView::event(event);
}

void BoardView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    refit();
}

bool BoardView::viewportEvent(QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        followMouse(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
        followTouch(*static_cast<QTouchEvent*>(event));
        break;
    default:
        return QGraphicsView::viewportEvent(event);
    }
    event->accept();
    return true;
}

QPointF BoardView::pointInCells(QPointF inViewport) const
{
    return viewportTransform().inverted().map(inViewport) + QPointF(0, riseOffsetOf(frame_().game));
}

void BoardView::followMouse(const QMouseEvent& event)
{
    // Windows delivers each touch a second time, as the mouse.
    if (event.deviceType() == QInputDevice::DeviceType::TouchScreen) {
        return;
    }
    const QPointF point = pointInCells(event.position());
    if (event.type() == QEvent::MouseMove) {
        emit dragged(point);
    } else if (event.button() == Qt::LeftButton && event.type() == QEvent::MouseButtonRelease) {
        emit released(point);
    } else if (event.button() == Qt::LeftButton) {
        emit pressed(point);
    }
}

void BoardView::followTouch(const QTouchEvent& event)
{
    // macOS also delivers the fingers that only move the pointer.
    if (event.deviceType() == QInputDevice::DeviceType::TouchPad) {
        return;
    }
    bool lifted = event.type() == QEvent::TouchCancel;
    for (const QEventPoint& touch : event.points()) {
        if (!finger_ && touch.state() == QEventPoint::Pressed) {
            finger_ = touch.id();
            lastTouch_ = pointInCells(touch.position());
            emit pressed(lastTouch_);
        } else if (finger_ == touch.id()) {
            lastTouch_ = pointInCells(touch.position());
            lifted = lifted || touch.state() == QEventPoint::Released;
            emit dragged(lastTouch_);
        }
    }
    if (lifted && std::exchange(finger_, std::nullopt)) {
        emit released(lastTouch_);
    }
}

} // namespace chainfall
