#include "game/window/frame_meter.h"

#include <QLocale>

namespace chainfall::game {
namespace {

QString millisecondsText(qint64 nanoseconds)
{
    return QLocale().toString(static_cast<qreal>(nanoseconds) / 1e6, 'f', 1);
}

} // namespace

FrameMeter::FrameMeter(QWidget* window) : Panel(window)
{
    setObjectName(QStringLiteral("frameMeter"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&timer_, &QTimer::timeout, this, &FrameMeter::takeReading);
}

void FrameMeter::noteFrame(qint64 nanoseconds)
{
    if (isVisible()) {
        ++frames_;
        total_ += nanoseconds;
        worst_ = std::max(worst_, nanoseconds);
    }
}

void FrameMeter::takeReading()
{
    const qint64 milliseconds = std::max<qint64>(1, sinceReading_.restart());
    const int frames = std::exchange(frames_, 0);
    setAccessibleName(tr("%1 fps · %2 ms · worst %3 ms")
                          .arg(qRound(frames * 1000.0 / static_cast<qreal>(milliseconds)))
                          .arg(millisecondsText(std::exchange(total_, 0) / std::max(1, frames)),
                               millisecondsText(std::exchange(worst_, 0))));
    update();
}

void FrameMeter::placeInCorner()
{
    Page::covering({640, 720}, *parentWidget()).place(*this, {6, 4, 264, 26});
}

void FrameMeter::paint(QPainter& painter, const QRectF& box)
{
    fillRounded(painter, box, 8, theme().well);
    drawLine(painter, box.adjusted(10, 0, -10, 0), accessibleName(),
             {14, QFont::DemiBold, theme().good});
}

void FrameMeter::showEvent(QShowEvent* /*event*/)
{
    sinceReading_.start();
    timer_.start(std::chrono::seconds(1));
    takeReading();
}

void FrameMeter::hideEvent(QHideEvent* /*event*/)
{
    timer_.stop();
}

} // namespace chainfall::game
