#include "view/ui/screen.h"

#include "view/art/backdrop.h"
#include "view/ui/action.h"
#include "view/ui/focus.h"

#include <QKeyEvent>

namespace chainfall {

Screen::Screen(QWidget* parent) : QWidget(parent)
{
    giveRole(*this, QAccessible::Pane);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Screen::setScenery(Scenery scenery)
{
    scenery_ = scenery;
    update();
}

void Screen::relayout()
{
    page_ = layOut();
    update();
}

void Screen::resizeEvent(QResizeEvent* /*event*/)
{
    relayout();
}

/// The bindings and the size of text can change only while another screen is shown.
void Screen::showEvent(QShowEvent* /*event*/)
{
    for (Action* action : findChildren<Action*>()) {
        action->followBindings();
    }
    if (std::exchange(textScale_, textScale()) != textScale()) {
        relayout();
    }
}

void Screen::paintEvent(QPaintEvent* event)
{
    const PaintedTexts texts(*this);
    QPainter painter(this);
    const QPixmap sky = backdrop(size(), devicePixelRatio(), scenery_);
    // Qt copies quickly only into a single rectangle.
    for (const QRect& part : event->region()) {
        painter.setClipRect(part);
        painter.drawPixmap(rect(), sky);
    }
    painter.setClipping(false);
    page_.enter(painter);
    paintPage(painter, page_);
}

void Screen::keyPressEvent(QKeyEvent* event)
{
    if (isArrow(event->key())) {
        moveFocus(*this, event->key());
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace chainfall
