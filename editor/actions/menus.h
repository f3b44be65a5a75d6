#pragma once

// Each of these adds its actions to the window's menus and tool bar.

#include "editor/board/board_page.h"
#include "editor/files/pack_file.h"
#include "editor/panels/level_list.h"
#include "editor/panels/tool_help.h"

#include <QMenu>
#include <QToolBar>

namespace chainfall::editor {

void addFileActions(QMenu& menu, QToolBar& toolBar, PackFile& file, const Preferences& preferences,
                    const Launcher& launcher);

/// Undo, redo, and the clipboard, which works on the levels if the list has the focus.
void addEditActions(QMenu& menu, QToolBar& toolBar, Workbench& bench, LevelList& list);

void addToolActions(QMenu& menu, QToolBar& toolBar, Workbench& bench);

void addLanguageMenu(QMenu& menu, Preferences& preferences);
void addHelpActions(QMenu& menu);
void addBoardActions(QMenu& menu, QToolBar& toolBar, Workbench& bench, BoardPage& page);
/// For the pack as a whole: its overview and its translations.
void addPackActions(QMenu& menu, Document& document, const Prover& prover, LevelList& list);
void addLevelActions(QMenu& menu, QToolBar& toolBar, Document& document, LevelList& list);

} // namespace chainfall::editor
