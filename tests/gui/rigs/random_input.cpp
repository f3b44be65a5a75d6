#include "tests/gui/rigs/random_input.h"

#include <QApplication>
#include <QFileDialog>
#include <QScopedValueRollback>
#include <QTest>
#include <QThread>
#include <QTimer>

namespace chainfall::test {
namespace {

Qt::Key someKey(Random& random)
{
    static const std::vector<Qt::Key> common{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,
                                             Qt::Key_Down, Qt::Key_Space, Qt::Key_Return};
    static const std::vector<Qt::Key> rare{
        Qt::Key_Escape,      Qt::Key_Tab,          Qt::Key_Backspace, Qt::Key_Delete,
        Qt::Key_Insert,      Qt::Key_PageUp,       Qt::Key_PageDown,  Qt::Key_Home,
        Qt::Key_End,         Qt::Key_Comma,        Qt::Key_Period,    Qt::Key_Minus,
        Qt::Key_BracketLeft, Qt::Key_BracketRight, Qt::Key_Plus,      Qt::Key_Menu};
    const auto from = [&](Qt::Key first, int count) {
        return static_cast<Qt::Key>(first + random.below(count));
    };
    switch (random.below(10)) {
    case 0:
        return random.below(3) == 0 ? from(Qt::Key_F1, 12) : from(Qt::Key_0, 10);
    case 1:
    case 2:
        return random.pick(rare);
    case 3:
    case 4:
    case 5:
        return from(Qt::Key_A, 26);
    default:
        return random.pick(common);
    }
}

Qt::KeyboardModifiers someModifiers(Random& random)
{
    static const std::vector<Qt::KeyboardModifiers> held{Qt::ControlModifier, Qt::ControlModifier,
                                                         Qt::ShiftModifier, Qt::AltModifier,
                                                         Qt::ControlModifier | Qt::ShiftModifier};
    return random.below(6) == 0 ? random.pick(held) : Qt::NoModifier;
}

/// QTest takes the point (0, 0) for the window's middle.
QPoint keptIn(const QWindow& window, QPoint point)
{
    return {std::clamp(point.x(), 1, std::max(1, window.width() - 1)),
            std::clamp(point.y(), 1, std::max(1, window.height() - 1))};
}

} // namespace

int randomEventCount(int usual)
{
    bool isSet = false;
    const qint64 percent = qEnvironmentVariableIntValue("CHAINFALL_RANDOM_PERCENT", &isSet);
    return isSet ? static_cast<int>(usual * percent / 100) : usual;
}

Seed randomInputSeed()
{
    return std::max(1, qEnvironmentVariableIntValue("CHAINFALL_RANDOM_SEED"));
}

RandomInput::RandomInput(QWidget& window, Clock& clock, Seed seed) : window_(window), random_(seed)
{
    const auto own = [this](int weight, void (RandomInput::*send)()) {
        add(weight, [this, send](Random& /*random*/) { (this->*send)(); });
    };
    own(36, &RandomInput::tapKey);
    own(3, &RandomInput::holdKey);
    own(4, &RandomInput::releaseKey);
    own(7, &RandomInput::pressButton);
    own(14, &RandomInput::movePointer);
    own(8, &RandomInput::releaseButton);
    own(1, &RandomInput::doubleClick);
    own(2, &RandomInput::touch);
    own(1, &RandomInput::turnWheel);
    own(1, &RandomInput::resize);
    add(10, [this](Random& /*random*/) {
        pressButton();
        releaseButton();
    });
    add(13, [&clock](Random& random) { clock.advance(1 + random.below(1 + random.below(90))); });
}

void RandomInput::add(int weight, std::function<void(Random&)> send)
{
    kinds_.push_back({weight, std::move(send)});
}

/// An event may open a dialog, and not return until that is closed. So each is sent by a timer of
/// its own, which the dialog's event loop runs as well. QTest also handles timers in the middle of
/// an event, where a real window would get no other; those wait.
void RandomInput::run(int events, const std::function<void()>& check)
{
    QEventLoop loop;
    const int outermost = QThread::currentThread()->loopLevel() + 1;
    int levelUnderWay = 0; // Of the event loop that sent the latest event that has not returned.
    std::function<void()> next = [&] {
        const int level = QThread::currentThread()->loopLevel();
        if (events < 0 && levelUnderWay == 0 && level == outermost && &topmost() == &window_) {
            return loop.quit();
        }
        QTimer::singleShot(0, &loop, next);
        if (level == levelUnderWay) {
            return;
        }
        const QScopedValueRollback underWay(levelUnderWay, level);
        if (const int left = events--; left > 0) {
            sendOne();
            check();
        } else if (left == 0) { // Letting go may still open a dialog.
            releaseKey();
            releaseButton();
        } else {
            closeTopmost();
        }
    };
    QTimer::singleShot(0, &loop, next);
    loop.exec();
}

void RandomInput::sendOne()
{
    if (qobject_cast<QFileDialog*>(&topmost())) {
        return closeTopmost();
    }
    window_.show(); // It may have been told to quit.
    if (!QApplication::activePopupWidget() && !topmost().isActiveWindow()) {
        topmost().activateWindow();
    }
    const auto plus = [](int sum, const Kind& kind) { return sum + kind.weight; };
    int lot = random_.below(std::accumulate(kinds_.begin(), kinds_.end(), 0, plus));
    const auto isDrawn = [&lot](const Kind& kind) { return (lot -= kind.weight) < 0; };
    std::ranges::find_if(kinds_, isDrawn)->send(random_);
}

void RandomInput::closeTopmost() const
{
    if (auto* dialog = qobject_cast<QDialog*>(&topmost())) {
        dialog->reject();
    } else if (&topmost() != &window_) {
        topmost().close();
    }
}

QWidget& RandomInput::topmost() const
{
    if (QWidget* popup = QApplication::activePopupWidget()) {
        return *popup;
    }
    return QApplication::activeModalWidget() ? *QApplication::activeModalWidget() : window_;
}

/// In a random widget, so that small ones are hit as often as large ones; or else anywhere.
QPoint RandomInput::somePoint()
{
    QWidget& top = topmost();
    std::vector<QWidget*> targets{&top};
    if (random_.below(3) > 0) {
        std::ranges::copy_if(
            top.findChildren<QWidget*>(), std::back_inserter(targets),
            [&](const QWidget* child) { return child->isVisible() && child->window() == &top; });
    }
    const QWidget* target = random_.pick(targets);
    const QPoint point = target->mapTo(&top, QPoint(random_.below(std::max(1, target->width())),
                                                    random_.below(std::max(1, target->height()))));
    return keptIn(*top.windowHandle(), point);
}

void RandomInput::tapKey()
{
    const Qt::Key key = someKey(random_);
    const Qt::KeyboardModifiers modifiers = someModifiers(random_);
    const QString text = key >= Qt::Key_Space && key <= Qt::Key_AsciiTilde
                             ? QString(QLatin1Char(static_cast<char>(key))).toLower()
                             : QString();
    QTest::simulateEvent(topmost().windowHandle(), true, key, modifiers, text, false);
    QTest::simulateEvent(topmost().windowHandle(), false, key, modifiers, text, false);
}

void RandomInput::holdKey()
{
    releaseKey();
    heldKey_ = someKey(random_);
    QTest::simulateEvent(topmost().windowHandle(), true, *heldKey_, {}, {}, false);
}

void RandomInput::releaseKey()
{
    if (const auto key = std::exchange(heldKey_, std::nullopt)) {
        QTest::simulateEvent(topmost().windowHandle(), false, *key, {}, {}, false);
    }
}

void RandomInput::pressButton()
{
    releaseButton();
    pointer_ = somePoint();
    pressedOn_ = topmost().windowHandle();
    heldButton_ = random_.below(8) == 0 ? Qt::RightButton : Qt::LeftButton;
    QTest::mousePress(pressedOn_, heldButton_, someModifiers(random_), pointer_);
}

/// Mostly a short way, as in a drag.
void RandomInput::movePointer()
{
    constexpr int reach = 90;
    QWindow* window = pressedOn_ ? pressedOn_.get() : topmost().windowHandle();
    const QPoint step(random_.below(2 * reach) - reach, random_.below(reach) - reach / 2);
    const QPoint wanted = random_.below(5) == 0 ? somePoint() : pointer_ + step;
    pointer_ = keptIn(*window, wanted);
    QTest::mouseMove(window, pointer_);
}

void RandomInput::releaseButton()
{
    const Qt::MouseButton button = std::exchange(heldButton_, Qt::NoButton);
    const QPointer<QWindow> window = std::exchange(pressedOn_, nullptr);
    if (button != Qt::NoButton) {
        QWindow* target = window ? window.get() : topmost().windowHandle();
        QTest::mouseRelease(target, button, {}, keptIn(*target, pointer_));
    }
}

void RandomInput::doubleClick()
{
    releaseButton();
    // The first click of a real one may close a dialog, and leave no window for the second.
    if (&topmost() == &window_) {
        QTest::mouseDClick(window_.windowHandle(), Qt::LeftButton, {}, somePoint());
    }
}

void RandomInput::touch()
{
    static QPointingDevice* const screen = QTest::createTouchDevice();
    releaseButton();
    if (&topmost() == &window_) {
        QWindow* window = window_.windowHandle();
        const QPoint from = somePoint();
        const QPoint to = from + QPoint(random_.below(120) - 60, random_.below(60) - 30);
        QTest::touchEvent(window, screen).press(0, from, window);
        QTest::touchEvent(window, screen).move(0, to, window);
        QTest::touchEvent(window, screen).release(0, to, window);
    }
}

void RandomInput::turnWheel()
{
    const QPoint point = somePoint();
    QWheelEvent turn(point, topmost().mapToGlobal(point), {}, {0, random_.below(720) - 360}, {},
                     someModifiers(random_), Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(topmost().windowHandle(), &turn);
}

void RandomInput::resize()
{
    window_.resize(300 + random_.below(1100), 300 + random_.below(700));
}

} // namespace chainfall::test
