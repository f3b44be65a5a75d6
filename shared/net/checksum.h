#pragma once

#include "model/versus.h"

#include <QByteArray>

namespace chainfall::net {

/// Eight bytes that stand for both wells, their clocks and the garbage between them. They are the
/// same on every platform.
QByteArray checksumOf(const Duel& duel);

} // namespace chainfall::net
