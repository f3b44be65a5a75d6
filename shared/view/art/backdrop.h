#pragma once

#include <QPixmap>

namespace chainfall {

/// The sky and hills behind every screen, rendered once for each size.
QPixmap backdrop(QSize size, qreal pixelRatio);

} // namespace chainfall
