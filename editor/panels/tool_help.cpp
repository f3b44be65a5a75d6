#include "editor/panels/tool_help.h"

namespace chainfall::editor {
namespace {

struct ToolHelp {
    Q_DECLARE_TR_FUNCTIONS(ToolHelp)
};

} // namespace

QString helpFor(Tool tool)
{
    switch (tool) {
    case Tool::Paint:
        return ToolHelp::tr("Drag to paint. 1 to 9 pick a colour, the right button erases, and Alt "
                            "picks from the board. Paint on a slab to set what it hides.");
    case Tool::Erase:
        return ToolHelp::tr("Drag to erase blocks and slabs.");
    case Tool::Fill:
        return ToolHelp::tr(
            "Click to fill connected blocks, a slab, or the empty cells up to that row.");
    case Tool::Insert:
        return ToolHelp::tr("Click to insert a block, pushing its column up.");
    case Tool::Slab:
        return ToolHelp::tr("Drag out a slab. Drag a slab to move it, or a corner to resize it. M "
                            "makes it metal.");
    case Tool::Select:
        return ToolHelp::tr(
            "Drag to select a rectangle, then drag that to move it, or cut, copy and "
            "paste it.");
    case Tool::Swap:
        return ToolHelp::tr("Drag a block onto another cell, and the two trade places.");
    case Tool::Pin:
        return ToolHelp::tr("Drag over the cells that suggestions must leave alone. The right "
                            "button frees them all.");
    case Tool::Cursor:
        break;
    }
    return ToolHelp::tr("Click where the player's cursor starts. The right button removes it.");
}

} // namespace chainfall::editor
