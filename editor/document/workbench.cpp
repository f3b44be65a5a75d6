#include "editor/document/workbench.h"

namespace chainfall::editor {

bool suits(Tool tool, RuleSet rules)
{
    return rules == RuleSet::Stack || (tool != Tool::Slab && tool != Tool::Cursor);
}

Workbench::Workbench(Document& document) : document_(document)
{
    connect(&document, &Document::currentChanged, this, [this] {
        selection_.reset();
        solution_ = {};
    });
    connect(&document, &Document::shownLevelChanged, this, &Workbench::suitLevel);
}

void Workbench::setTool(Tool tool)
{
    tool_ = tool;
    if (tool != Tool::Select) {
        selection_.reset();
    }
    emit changed();
}

void Workbench::setBrush(const Brush& brush)
{
    brush_ = brush;
    setTool(tool_ == Tool::Fill || tool_ == Tool::Insert ? tool_ : Tool::Paint);
}

void Workbench::setSelection(std::optional<Area> area)
{
    selection_ = area;
    tool_ = area ? Tool::Select : tool_;
    emit changed();
}

void Workbench::setCaret(Cell cell)
{
    caret_ = canvasAreaOf(level()).nearestTo(cell);
    emit changed();
}

void Workbench::showSolution(const ShownSolution& solution)
{
    const ShownSolution shown{
        solution.moves, std::clamp(solution.step, 0, static_cast<int>(solution.moves.size()))};
    if (std::exchange(solution_, shown) != shown) {
        emit changed();
    }
}

void Workbench::suitLevel()
{
    solution_ = {};
    if (!suits(tool_, level().rules)) {
        tool_ = Tool::Paint;
    }
    if (brush_.kind != Brush::Kind::Block && level().rules == RuleSet::Stack) {
        brush_ = {};
    }
    if (selection_ && !authoringAreaOf(level()).contains(*selection_)) {
        selection_.reset();
    }
    setCaret(caret_);
}

} // namespace chainfall::editor
