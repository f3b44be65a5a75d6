#pragma once

#include "view/clock.h"
#include "view/ui/panel.h"

namespace chainfall {

/// A short animation that lies over a screen and then hides. It holds nothing up: input goes
/// through it, and any press also skips it.
class Interlude : public Panel {
    Q_OBJECT

public:
    Interlude(Clock& clock, QWidget* parent);

protected:
    void run(int ticks);
    /// From 0 to 1.
    qreal progress() const { return std::min(1.0, (age_ + fraction_) / length_); }

    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void onTick();

    Clock& clock_;
    int length_ = 1;
    int age_ = 0;
    qreal fraction_ = 0;
};

} // namespace chainfall
