#pragma once

#include <QIcon>

namespace chainfall::editor {

/// One of the editor's line icons, in the colour of the desktop's text.
QIcon iconNamed(const char* name);

} // namespace chainfall::editor
