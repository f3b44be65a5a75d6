#pragma once

#include "model/stack/incoming.h"

#include <QPainter>

namespace chainfall {

/// The garbage that is on its way to a well. Each slab is as wide as it will be, to scale. A tall
/// one says how tall, and one that is due is red.
void paintIncoming(QPainter& painter, const QRectF& tray,
                   std::span<const stack::IncomingSlab> slabs);

} // namespace chainfall
