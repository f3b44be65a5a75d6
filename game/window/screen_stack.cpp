#include "game/window/screen_stack.h"

namespace chainfall::game {

ScreenStack::ScreenStack(Clock& clock, QWidget& window)
    : layout_(&window)
    , fade_(clock, &window)
    , notice_(&window)
{
    connect(&notice_, &Notice::dismissed, this, &ScreenStack::focusCurrent);
}

/// Screens refer to what their window holds, and so cannot wait for it to delete them.
ScreenStack::~ScreenStack()
{
    qDeleteAll(layout_.parentWidget()->findChildren<Screen*>(Qt::FindDirectChildrenOnly));
}

void ScreenStack::finishAll()
{
    for (Screen* screen : screens_) {
        screen->finish();
    }
}

void ScreenStack::change(const Step& rearrange)
{
    const QPixmap before = current() && current()->isVisible() ? current()->grab() : QPixmap();
    Screen* const previous = current();
    rearrange();
    current()->setEnabled(true);
    layout_.setCurrentWidget(current());
    if (notice_.isHidden()) {
        focusCurrent();
    }
    // Though hidden, it would still get the release of a button that was pressed on it.
    if (previous) {
        previous->setEnabled(false);
    }
    if (!before.isNull()) {
        fade_.startFrom(before);
    }
    notice_.raise();
    emit changed();
}

void ScreenStack::push(Screen* screen)
{
    screens_ << screen;
    layout_.addWidget(screen);
}

void ScreenStack::pop()
{
    Screen* screen = screens_.takeLast();
    layout_.removeWidget(screen);
    screen->hide();
    screen->deleteLater();
}

void ScreenStack::focusCurrent() const
{
    current()->setFocus();
}

} // namespace chainfall::game
