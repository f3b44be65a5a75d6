#include "editor/board/strokes.h"

#include "editor/edits/board_edits.h"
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
        const int index = *slabIndexAt(bench.level(), *corner);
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
        return hasRoomForSlab(level, area) && putOnShownBoard(level, {{}, {Garbage{area}}});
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
        return moveShownArea(level, from, offset.column, offset.row);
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

/// Other tools have their own work to do close by.
qreal reachOfHandles(const Workbench& bench)
{
    return bench.tool() == Tool::Slab ? 0.3 : 0.18;
}

/// The edit, made in the mirror image too. A dealt board is edited as it is shown.
std::function<void(Level&, Cell)> onBoard(const Workbench& bench,
                                          std::function<void(Level&, Cell)> edit)
{
    return [symmetry = bench.symmetry(), edit = std::move(edit)](Level& level, Cell cell) {
        if (authoringAreaOf(level).contains(cell)) {
            keepDealtBoard(level);
        }
        for (const Cell each : cellAndImage(level, cell, symmetry)) {
            edit(level, each);
        }
    };
}

Stroke swapStroke(Workbench& bench, Cell start)
{
    if (!authoringAreaOf(bench.level()).contains(start)) {
        return {};
    }
    const auto swap = [start](Level& level, Cell cell) {
        if (cell != start) {
            keepDealtBoard(level);
        }
        return exchange(level, start, cell);
    };
    return shapingStroke(bench, Strokes::tr("Swap"), swap,
                         [&bench](Cell cell) { bench.setCaret(cell); });
}

/// It pins or frees, whichever its first cell needs.
Stroke pinStroke(Workbench& bench, Cell start)
{
    return [&bench, pins = !bench.pinned().contains(start), last = start](Cell cell) mutable {
        CellSet pinned = bench.pinned();
        std::vector<Cell> cells = cellsOnTheWay(std::exchange(last, cell), cell);
        cells.push_back(cell);
        for (const Cell next : cells) {
            for (const Cell each : cellAndImage(bench.level(), next, bench.symmetry())) {
                if (pins && playAreaOf(bench.level()).contains(each)) {
                    pinned.insert(each);
                } else {
                    pinned.erase(each);
                }
            }
        }
        bench.setPinned(pinned);
    };
}

} // namespace

std::array<QPointF, 4> handlesOf(const QRectF& slab)
{
    return {slab.topLeft(), slab.topRight(), slab.bottomLeft(), slab.bottomRight()};
}

std::optional<int> slabUnder(const Workbench& bench, QPointF point)
{
    const auto isNear = [&](int slab) {
        const qreal reach = reachOfHandles(bench);
        return rectOf(bench.level().garbage[slab].area)
            .adjusted(-reach, -reach, reach, reach)
            .contains(point);
    };
    if (bench.tool() == Tool::Erase || bench.tool() == Tool::Pin) {
        return std::nullopt;
    }
    if (const auto chosen = bench.chosenSlab();
        chosen && bench.tool() == Tool::Slab && isNear(*chosen)) {
        return chosen;
    }
    std::optional<int> slab = slabIndexAt(bench.level(), cellAt(point));
    for (int index = 0; !slab && index < std::ssize(bench.level().garbage); ++index) {
        slab = isNear(index) ? std::optional(index) : std::nullopt;
    }
    return slab;
}

std::optional<Cell> handleAt(const Workbench& bench, QPointF point)
{
    const std::optional<int> slab = slabUnder(bench, point);
    if (!slab) {
        return std::nullopt;
    }
    const Area area = bench.level().garbage[*slab].area;
    const auto isHandle = [&](QPointF corner) {
        return QLineF(corner, point).length() < reachOfHandles(bench);
    };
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
    switch (tool != Tool::Erase && handleAt(bench, point) ? Tool::Slab : tool) {
    case Tool::Paint:
        return freehandStroke(
            document, Strokes::tr("Paint"),
            onBoard(bench, [brush](Level& level, Cell cell) { paint(level, cell, brush); }));
    case Tool::Erase: {
        const Brush held = bench.tool() == Tool::Erase ? Brush() : brush;
        return freehandStroke(
            document, Strokes::tr("Erase"),
            onBoard(bench, [held](Level& level, Cell cell) { eraseWith(level, cell, held); }));
    }
    case Tool::Fill: {
        const auto edit =
            onBoard(bench, [brush](Level& level, Cell cell) { fill(level, cell, brush); });
        document.editLevel(Strokes::tr("Fill"), [&](Level& level) { edit(level, cellAt(point)); });
        return {};
    }
    case Tool::Insert:
        return freehandStroke(document, Strokes::tr("Insert"),
                              onBoard(bench, [&bench, brush](Level& level, Cell cell) {
                                  if (!insertInColumn(level, cell, brush)) {
                                      bench.refuse(Strokes::tr("That column cannot be pushed up."));
                                  }
                              }));
    case Tool::Swap:
        return swapStroke(bench, cellAt(point));
    case Tool::Pin:
        return pinStroke(bench, cellAt(point));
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
