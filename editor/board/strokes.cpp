#include "editor/board/strokes.h"

#include "editor/edits/pieces.h"
#include "model/stack/well.h"
#include "view/art/cell_painter.h"

namespace chainfall::editor {
namespace {

struct Strokes {
    Q_DECLARE_TR_FUNCTIONS(Strokes)
};

/// The cells after `from`, up to `to`, along a straight line.
std::vector<Cell> cellsOnTheWay(Cell from, Cell to)
{
    const int steps = std::max(std::abs(to.column - from.column), std::abs(to.row - from.row));
    std::vector<Cell> cells;
    for (int step = 1; step <= steps; ++step) {
        const qreal share = static_cast<qreal>(step) / steps;
        cells.push_back({from.column + qRound((to.column - from.column) * share),
                         from.row + qRound((to.row - from.row) * share)});
    }
    return cells;
}

/// A stroke that shapes the level as it was at the press. Where `shape` fails, the last shape
/// that worked stays, so an overlap cannot be made.
Stroke shapingStroke(Workbench& bench, const QString& name, std::function<bool(Level&, Cell)> shape,
                     const Stroke& afterwards)
{
    return [&bench, name, shape = std::move(shape), afterwards, start = bench.level(),
            gesture = newGesture()](Cell cell) {
        Level shaped = start;
        const Cell within = authoringAreaOf(start).nearestTo(cell);
        if (!shape(shaped, within)) {
            return bench.refuse(Strokes::tr("There is no room for that there."));
        }
        bench.document().editLevel(
            name, [&](Level& level) { level = shaped; }, gesture);
        afterwards(within);
    };
}

Stroke slabStroke(Workbench& bench, QPointF point)
{
    const Cell start = cellAt(point);
    const Stroke keepChosen = [&bench](Cell cell) { bench.setCaret(cell); };
    if (const auto corner = handleAt(bench, point)) {
        const int index = *bench.chosenSlab();
        const Area before = bench.level().garbage[index].area;
        const Cell opposite{before.at.column + before.topRight().column - corner->column,
                            before.at.row + before.topRight().row - corner->row};
        const auto resize = [=](Level& level, Cell cell) {
            return resizeSlab(level, index, Area::spanning(opposite, cell));
        };
        return shapingStroke(bench, Strokes::tr("Resize slab"), resize, keepChosen);
    }
    if (const auto index = slabIndexAt(bench.level(), start)) {
        const Area before = bench.level().garbage[*index].area;
        const auto move = [=](Level& level, Cell cell) {
            const Area moved = before.movedBy(cell.column - start.column, cell.row - start.row);
            return moveSlab(level, *index, keptOnBoard(level, moved).at);
        };
        return shapingStroke(bench, Strokes::tr("Move slab"), move, keepChosen);
    }
    const auto dragOut = [start](Level& level, Cell cell) {
        const Area area = Area::spanning(start, cell);
        return hasRoomForSlab(level, area) && put(level, {{}, {Garbage{area}}});
    };
    return shapingStroke(bench, Strokes::tr("Add slab"), dragOut, keepChosen);
}

Stroke selectStroke(Workbench& bench, Cell start)
{
    const Area board = authoringAreaOf(bench.level());
    const std::optional<Area> selected = bench.selection();
    if (!selected || !selected->contains(start)) {
        return [&bench, board, start](Cell cell) {
            bench.setSelection(Area::spanning(board.nearestTo(start), board.nearestTo(cell)));
        };
    }
    const auto placeFor = [&bench, from = *selected, start](Cell cell) {
        return keptOnBoard(bench.level(),
                           from.movedBy(cell.column - start.column, cell.row - start.row));
    };
    const auto move = [placeFor, from = *selected](Level& level, Cell cell) {
        const Cell offset = from.offsetOf(placeFor(cell).at);
        return moveArea(level, from, offset.column, offset.row);
    };
    const Stroke keepSelected = [&bench, placeFor](Cell cell) {
        bench.setSelection(placeFor(cell));
    };
    return shapingStroke(bench, Strokes::tr("Move selection"), move, keepSelected);
}

Stroke cursorStroke(Document& document)
{
    return freehandStroke(document, Strokes::tr("Place cursor"), [](Level& level, Cell cell) {
        level.cursor = stack::cursorArea.nearestTo(cell);
    });
}

} // namespace

std::array<QPointF, 4> handlesOf(const QRectF& slab)
{
    return {slab.topLeft(), slab.topRight(), slab.bottomLeft(), slab.bottomRight()};
}

std::optional<Cell> handleAt(const Workbench& bench, QPointF point)
{
    constexpr qreal reach = 0.3;
    const std::optional<int> slab = bench.chosenSlab();
    if (!slab || bench.tool() != Tool::Slab) {
        return std::nullopt;
    }
    const Area area = bench.level().garbage[*slab].area;
    const auto isHandle = [&](QPointF corner) { return QLineF(corner, point).length() < reach; };
    if (std::ranges::none_of(handlesOf(rectOf(area)), isHandle)) {
        return std::nullopt;
    }
    return area.nearestTo(cellAt(point));
}

Stroke freehandStroke(Document& document, const QString& name,
                      std::function<void(Level&, Cell)> edit)
{
    return [&document, name, edit = std::move(edit), gesture = newGesture(),
            last = std::optional<Cell>()](Cell cell) mutable {
        const std::vector<Cell> cells = last ? cellsOnTheWay(*last, cell) : std::vector{cell};
        last = cell;
        const auto editAll = [&](Level& level) {
            std::ranges::for_each(cells, [&](Cell next) { edit(level, next); });
        };
        document.editLevel(name, editAll, gesture);
    };
}

Stroke startStroke(Workbench& bench, Tool tool, QPointF point)
{
    Document& document = bench.document();
    const Brush brush = bench.brush();
    switch (tool) {
    case Tool::Paint:
        return freehandStroke(document, Strokes::tr("Paint"),
                              [brush](Level& level, Cell cell) { paint(level, cell, brush); });
    case Tool::Erase:
        return freehandStroke(document, Strokes::tr("Erase"),
                              [](Level& level, Cell cell) { erase(level, cell); });
    case Tool::Fill:
        document.editLevel(Strokes::tr("Fill"),
                           [&](Level& level) { fill(level, cellAt(point), brush); });
        return {};
    case Tool::Insert:
        return freehandStroke(document, Strokes::tr("Insert"),
                              [&bench, brush](Level& level, Cell cell) {
                                  if (!insertInColumn(level, cell, brush)) {
                                      bench.refuse(Strokes::tr("That column cannot be pushed up."));
                                  }
                              });
    case Tool::Slab:
        return slabStroke(bench, point);
    case Tool::Select:
        return selectStroke(bench, cellAt(point));
    case Tool::Cursor:
        break;
    }
    return cursorStroke(document);
}

} // namespace chainfall::editor
