#include "game/window/notice.h"

#include <QMouseEvent>

namespace chainfall::game {

Notice::Notice(QWidget* window)
    : QWidget(window)
    , banner_(this)
    , dismiss_(makeAction(this, "dismiss", {}, {Qt::Key_Escape}))
{
    connect(dismiss_, &QAction::triggered, this, &Notice::showNext);
    hide();
}

void Notice::say(const QString& title, const QString& text)
{
    dismiss_->setText(tr("OK"));
    speaker().play({Sound::Refuse});
    waiting_.push_back({title, text, Message::Tone::Bad, {dismiss_}});
    if (isHidden()) {
        showNext();
    }
}

void Notice::showNext()
{
    if (waiting_.empty()) {
        hide();
        emit dismissed();
        return;
    }
    show();
    raise();
    setFocus();
    banner_.hide(); // Each notice is a new one, and takes the focus.
    banner_.present(waiting_.front());
    waiting_.pop_front();
    placeBanner();
}

void Notice::placeBanner()
{
    constexpr qreal width = 560;
    const Page page = Page::covering({width + 40, 720}, *this);
    QRectF box(0, 0, width, banner_.heightFor(width));
    box.moveCenter({page.size.width() / 2, page.size.height() / 2});
    banner_.placeOn(page, box);
}

void Notice::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), faded(theme().well, 0.7));
}

void Notice::resizeEvent(QResizeEvent* /*event*/)
{
    placeBanner();
}

void Notice::mousePressEvent(QMouseEvent* event)
{
    event->accept();
}

} // namespace chainfall::game
