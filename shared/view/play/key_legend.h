#pragma once

#include "model/level.h"

#include <QPainter>

namespace chainfall {

/// How a level is played, by the pointer and by the keys or gamepad in use.
class KeyLegend {
public:
    KeyLegend() = default;
    explicit KeyLegend(const Level& level) : rules_(level.rules), rises_(level.rise.has_value()) { }

    /// Draws it at the bottom of `room`, and returns its top.
    qreal paint(QPainter& painter, const QRectF& room) const;

private:
    RuleSet rules_ = RuleSet::Stack;
    bool rises_ = false;
};

} // namespace chainfall
