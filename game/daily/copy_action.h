#pragma once

#include "view/ui/action.h"

#include <functional>

namespace chainfall::game {

/// Puts a result on the clipboard, and for a moment says that it has.
Action* makeCopyAction(QWidget* owner, std::function<QString()> result);

} // namespace chainfall::game
