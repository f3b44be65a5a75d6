#pragma once

namespace chainfall {

/// Installs the program's own texts. English needs them too, for its plurals.
void installTranslations();

} // namespace chainfall
