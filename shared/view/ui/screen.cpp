#include "view/ui/screen.h"

#include "view/art/backdrop.h"

#include <QPaintEvent>

namespace chainfall {

Screen::Screen(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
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

void Screen::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawPixmap(rect(), backdrop(size(), devicePixelRatio()));
    page_.enter(painter);
    paintPage(painter, page_);
}

} // namespace chainfall
