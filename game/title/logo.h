#pragma once

#include "view/ui/panel.h"

namespace chainfall::game {

/// The game's name. A wave runs through it, and leaves each letter in the next block colour.
class Logo : public Panel {
    Q_OBJECT

public:
    /// In design units.
    static constexpr QSizeF designSize{600, 160};

    explicit Logo(QWidget* parent);

    void tick();

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    int age_ = 0;
};

} // namespace chainfall::game
