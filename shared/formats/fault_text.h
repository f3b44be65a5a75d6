#pragma once

// The model's faults, put into words.

#include "formats/diagnostic.h"
#include "model/validate.h"

namespace chainfall {

QString textOf(Range range);
QString causeOf(const Fault& fault);
QString causeOf(const MoveError& error);
Diagnostic diagnosticOf(const Fault& fault);

} // namespace chainfall
