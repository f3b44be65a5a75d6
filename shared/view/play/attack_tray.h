#pragma once

#include "model/game.h"
#include "model/stack/incoming.h"
#include "view/ui/panel.h"

namespace chainfall {

/// Above the well of a level with attacks: the slabs that are about to drop, or else how long it
/// is until the next.
class AttackTray : public Panel {
    Q_OBJECT

public:
    static constexpr qreal designHeight = 34;
    static constexpr int warningTicks = 5 * ticksPerSecond;

    explicit AttackTray(QWidget* parent);

    void follow(const Game& game);

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    std::vector<stack::IncomingSlab> slabs_;
};

} // namespace chainfall
