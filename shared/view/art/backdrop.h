#pragma once

#include "view/art/scenery.h"

#include <QPixmap>

namespace chainfall {

/// The sky and land behind every screen, rendered once for each size.
QPixmap backdrop(QSize size, qreal pixelRatio);
QPixmap backdrop(QSize size, qreal pixelRatio, Scenery scenery);

} // namespace chainfall
