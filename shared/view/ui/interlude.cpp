#include "view/ui/interlude.h"

#include "options/pad_event.h"

#include <QCoreApplication>

namespace chainfall {
namespace {

bool isPress(QEvent* event)
{
    if (const PadEvent* pad = PadEvent::from(event)) {
        return pad->pressed;
    }
    // Every key is first offered as a shortcut.
    return event->type() == QEvent::ShortcutOverride || event->type() == QEvent::MouseButtonPress
           || event->type() == QEvent::TouchBegin;
}

} // namespace

Interlude::Interlude(Clock& clock, QWidget* parent) : Panel(parent), clock_(clock)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&clock, &Clock::ticked, this, &Interlude::onTick);
    connect(&clock, &Clock::frameDue, this, [this](qreal fraction) {
        fraction_ = fraction;
        update();
    });
}

void Interlude::run(int ticks)
{
    length_ = ticks;
    age_ = 0;
    fraction_ = 0;
    show();
    raise();
    QCoreApplication::instance()->installEventFilter(this);
    clock_.wake();
}

void Interlude::onTick()
{
    if (isHidden()) {
        return;
    }
    if (++age_ < length_) {
        clock_.wake();
    } else {
        hide();
    }
}

void Interlude::hideEvent(QHideEvent* /*event*/)
{
    QCoreApplication::instance()->removeEventFilter(this);
}

bool Interlude::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (isPress(event)) {
        hide();
    }
    return false;
}

} // namespace chainfall
