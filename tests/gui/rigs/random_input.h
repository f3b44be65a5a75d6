#pragma once

#include "model/random.h"
#include "view/clock.h"

#include <QPointer>
#include <QWidget>
#include <QWindow>

#include <functional>

namespace chainfall::test {

/// So many events, times the share of them that CHAINFALL_RANDOM_PERCENT asks for.
int randomEventCount(int usual);
/// CHAINFALL_RANDOM_SEED, or else 1.
Seed randomInputSeed();

/// Sends a window seeded random keys, clicks, drags, touches, wheel turns and resizes, as the
/// window system would, and lets its clock run between them. Buttons and keys stay down across
/// other events. Menus and dialogs get their share, but a file dialog is cancelled at once, so that
/// nothing outside the test's folder is touched.
class RandomInput {
public:
    RandomInput(QWidget& window, Clock& clock, Seed seed);

    /// Makes one kind of event more likely, such as a click on a board or a change to a file.
    void add(int weight, std::function<void(Random&)> send);
    /// `check` runs after each event. In the end nothing is held, and no dialog or menu is open.
    void run(
        int events, const std::function<void()>& check = [] {});

private:
    struct Kind {
        int weight;
        std::function<void(Random&)> send;
    };

    void sendOne();
    void closeTopmost() const;
    QWidget& topmost() const;
    QPoint somePoint();
    void tapKey();
    void holdKey();
    void releaseKey();
    void pressButton();
    void movePointer();
    void releaseButton();
    void doubleClick();
    void touch();
    void turnWheel();
    void resize();

    QWidget& window_;
    Random random_;
    std::vector<Kind> kinds_;
    QPoint pointer_;
    QPointer<QWindow> pressedOn_;
    Qt::MouseButton heldButton_ = Qt::NoButton;
    std::optional<Qt::Key> heldKey_;
};

} // namespace chainfall::test
