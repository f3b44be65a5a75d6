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
        pinned_ = {};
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

void Workbench::setSymmetry(Symmetry symmetry)
{
    symmetry_ = symmetry;
    emit changed();
}

void Workbench::setPinned(const CellSet& cells)
{
    pinned_ = cells;
    emit changed();
}

void Workbench::showSolution(const ShownSolution& solution)
{
    ShownSolution shown = solution;
    shown.step = std::clamp(shown.step, 0, static_cast<int>(shown.moves.size()));
    if (shown.moves != solution_.moves) {
        stills_.clear();
    }
    if (shown.step > 0 && stills_.empty()) {
        stills_ = solver::stillsOf(level(), shown.moves);
    }
    if (std::exchange(solution_, shown) != shown) {
        emit changed();
    }
}

int Workbench::stillIndex() const
{
    const auto found = std::ranges::find_if(stills_, [this](const solver::Still& still) {
        return still.movesMade == solution_.step && still.match == solution_.match;
    });
    return found == stills_.end() ? 0 : static_cast<int>(found - stills_.begin());
}

void Workbench::stepSolution(bool forward)
{
    if (stills_.empty()) {
        stills_ = solver::stillsOf(level(), solution_.moves);
    }
    const solver::Still& next = stills_[std::clamp<std::ptrdiff_t>(
        stillIndex() + (forward ? 1 : -1), 0, std::ssize(stills_) - 1)];
    showSolution({solution_.moves, next.movesMade, next.match});
}

const solver::Still* Workbench::still() const
{
    return stillIndex() > 0 ? &stills_[stillIndex()] : nullptr;
}

void Workbench::setMarks(const BoardMarks& marks)
{
    if (std::exchange(marks_, marks) != marks) {
        emit changed();
    }
}

void Workbench::suitLevel()
{
    solution_ = {};
    stills_.clear();
    marks_ = {};
    if (!suits(tool_, level().rules)) {
        tool_ = Tool::Paint;
    }
    if (!brush_.suits(level().rules)) {
        brush_ = {};
    }
    if (selection_ && !authoringAreaOf(level()).contains(*selection_)) {
        selection_.reset();
    }
    setCaret(caret_);
}

} // namespace chainfall::editor
