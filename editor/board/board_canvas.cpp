#include "editor/board/board_canvas.h"

#include "editor/board/solver_marks.h"
#include "editor/edits/board_edits.h"
#include "editor/edits/board_facts.h"
#include "editor/edits/pieces.h"

#include <QScrollBar>

namespace chainfall::editor {
namespace {

constexpr qreal labelRoom = 1.0;
constexpr qreal edgeRoom = 0.8;

TextStyle labelStyle(Qt::Alignment align = Qt::AlignCenter)
{
    return {29, QFont::Normal, theme().dimText, align};
}

/// What waits to enter the board is drawn small, and clear of its rim.
QRectF boxOnCanvas(const Level& level, Cell cell)
{
    if (authoringAreaOf(level).contains(cell)) {
        return rectOf(cell);
    }
    return scaledAboutCenter(rectOf(cell), 0.8).translated(0, cell.row < 0 ? 0.16 : -0.16);
}

} // namespace

BoardCanvas::BoardCanvas(Workbench& bench, QWidget* parent) : CellView(parent), bench_(bench)
{
    setObjectName(QStringLiteral("canvas"));
    setAccessibleName(tr("Board"));
    dropStrokesOnOtherEdits(bench.document());
    connect(&bench, &Workbench::changed, this, &BoardCanvas::follow);
    connect(&bench.document(), &Document::currentChanged, this, [this] {
        follow();
        scrollHome();
    });
    follow();
    scrollHome();
}

const Level& BoardCanvas::shownLevel() const
{
    if (const solver::Still* still = bench_.still()) {
        return still->board;
    }
    return dealt_ ? *dealt_ : bench_.level();
}

void BoardCanvas::follow()
{
    const Level& level = bench_.level();
    dealt_.reset();
    if (!level.board && level.seed) {
        keepDealtBoard(dealt_.emplace(level));
    } else if (!level.board) {
        spellOutRandomBoard(dealt_.emplace(level));
    }
    const int enteringRows = level.rules == RuleSet::Cascade || level.rise ? 2 : 0;
    const Area play = playAreaOf(level);
    const QRectF all = rectOf(canvasAreaOf(level))
                       | rectOf(play.rowAt(level.rules == RuleSet::Cascade ? play.height + 1 : 0));
    const bool roseJustNow = level.rise && sceneRect().bottom() < 1;
    setExtent(all.adjusted(-labelRoom, -edgeRoom / 2, labelRoom / 2, edgeRoom),
              {play.width + 1.5 * labelRoom, play.height + enteringRows + 1.6 * edgeRoom});
    if (roseJustNow) {
        scrollHome();
    }
    if (!isStroking()) {
        tellChanges();
    }
}

BoardWords BoardCanvas::words() const
{
    const Level& level = bench_.level();
    return {canvasAreaOf(level), [this](Cell cell) { return contentAt(cell); },
            authoringAreaOf(level).height};
}

/// With the marks that the canvas draws on it.
QString BoardCanvas::contentAt(Cell cell) const
{
    const Level& level = shownLevel();
    if (!authoringAreaOf(level).contains(cell)) {
        return textOf(Tile{colorShownAt(level, cell)});
    }
    QStringList parts{contentOf(level, cell)};
    const auto isAmong = [cell](const std::vector<Cell>& cells) {
        return std::ranges::find(cells, cell) != cells.end();
    };
    if (!parts.first().isEmpty() && !bench_.still()) {
        parts << (isAmong(floatingCells(level)) ? tr("floating") : QString())
              << (isAmong(matchedCells(level)) ? tr("already in a match") : QString());
    }
    parts << (bench_.pinned().contains(cell) ? tr("pinned") : QString())
          << (level.cursor == cell ? tr("the cursor starts here") : QString());
    return listed(parts);
}

/// The visible rows, and the first of those that wait under them.
void BoardCanvas::scrollHome()
{
    const qreal bottom = std::min(sceneRect().bottom(), 2 + edgeRoom);
    verticalScrollBar()->setValue(verticalScrollBar()->maximum()
                                  - qRound((sceneRect().bottom() - bottom) * transform().m22()));
}

Stroke BoardCanvas::beginStroke(Use use, QPointF point)
{
    const Cell cell = cellAt(point);
    if (bench_.still()) {
        bench_.showSolution({bench_.solution().moves});
        return {};
    }
    if (!canvasAreaOf(bench_.level()).contains(cell) && !handleAt(bench_, point)) {
        bench_.setSelection(std::nullopt);
        return {};
    }
    if (use == Use::Pick) {
        if (const Color color = colorShownAt(shownLevel(), cell); color != Color::None) {
            bench_.setBrush({.color = color});
        }
        return {};
    }
    if (const auto area = bench_.selection(); use == Use::Erase && area && area->contains(cell)) {
        bench_.document().editLevel(tr("Delete selection"),
                                    [&](Level& level) { eraseShownArea(level, *area); });
        return {};
    }
    if (use == Use::Erase && bench_.tool() == Tool::Cursor) {
        bench_.document().editLevel(tr("Remove cursor"),
                                    [](Level& level) { level.cursor.reset(); });
        return {};
    }
    if (use == Use::Erase && bench_.tool() == Tool::Pin) {
        bench_.setPinned({});
        return {};
    }
    return startStroke(bench_, use == Use::Erase ? Tool::Erase : bench_.tool(), point);
}

/// A handle stands for the middle of its cell, so that the slab's edge snaps to the nearest line.
QPointF BoardCanvas::gripAt(QPointF point) const
{
    const std::optional<Cell> corner = handleAt(bench_, point);
    return corner ? rectOf(*corner).center() : point;
}

/// A row that a stroke added comes into sight once the stroke is over.
void BoardCanvas::strokeEnded()
{
    tellChanges();
    const Area canvas = canvasAreaOf(bench_.level());
    if (!authoringAreaOf(bench_.level()).contains(caret())) {
        ensureVisible(rectOf(canvas.nearestTo(caret().row < 0 ? caret().below() : caret().above())),
                      0, 0);
    }
}

void BoardCanvas::paintCells(CellPainter& painter)
{
    paintGround(painter);
    paintEntering(painter);
    painter.authoredBoard(shownLevel());
    if (const solver::Still* still = bench_.still()) {
        paintStill(painter, *still);
    } else {
        paintWarnings(painter);
        paintMarks(painter, bench_.marks());
        paintPins(painter, bench_.pinned());
        paintHandles(painter);
        paintTool(painter);
    }
    paintSolution(painter);
    paintCaret(painter);
}

void BoardCanvas::paintGround(CellPainter& painter) const
{
    const Level& level = shownLevel();
    const Area play = playAreaOf(level);
    painter.frame(level, rectOf(play), theme().frame);
    const QRectF shown = inSight();
    for (const Cell cell : authoringAreaOf(level)) {
        if (tileAt(level, cell).isHole()) {
            painter.tile(scaledAboutCenter(rectOf(cell), 0.6), {Color::Hole}, TileLight::Normal,
                         0.35);
        } else if (shown.intersects(rectOf(cell))) {
            painter.socket(cell, play.contains(cell) ? 0.5 : 0.3);
        }
        if (cell.column == 0 && shown.top() < rectOf(cell).top() + 0.3) {
            painter.text(rectOf(cell.left()).adjusted(0, 0, -0.38, 0),
                         QString::number(cell.row + 1),
                         labelStyle(Qt::AlignRight | Qt::AlignVCenter));
        }
    }
    const int lowest = canvasAreaOf(bench_.level()).at.row;
    for (const Cell cell : play.rowAt(lowest - 1)) {
        painter.text(rectOf(cell).adjusted(0, 0.2, 0, -0.2),
                     QString::fromStdString(nameOf(Cell{cell.column, 0})).left(1), labelStyle());
    }
    if (!level.board) {
        const QRectF middle = rectOf(play.rowAt(play.height / 2));
        painter.text(middle, tr("A random board"),
                     {44, QFont::DemiBold, theme().dimText, Qt::AlignCenter});
        painter.text(middle.translated(0, 0.7), tr("Paint to make your own"), labelStyle());
    }
    if (const auto axis = axisOf(level, bench_.symmetry())) {
        painter.painter().setPen(QPen(theme().accent.lighter(150), 0.04, Qt::DashLine));
        painter.painter().drawLine(QLineF(*axis, 0.2, *axis, rectOf(play).top() - 0.2));
    }
}

/// Waiting rows under the floor, and feeds above the board.
void BoardCanvas::paintEntering(CellPainter& painter) const
{
    const Level& level = shownLevel();
    const Area canvas = canvasAreaOf(level);
    const Area board = authoringAreaOf(level);

    for (const Cell cell : canvas) {
        if (board.contains(cell) || !inSight().intersects(rectOf(cell))) {
            continue;
        }
        const QRectF box = boxOnCanvas(level, cell);
        if (const Color color = colorShownAt(level, cell); color != Color::None) {
            painter.block(box, {color}, 0.8);
        } else {
            strokeRounded(painter.painter(), scaledAboutCenter(box, 0.9), 0.14,
                          QPen(faded(theme().dimText, 0.4), 0.025, Qt::DashLine));
        }
        if (cell.column == 0 && (cell.row == -1 || cell.row == board.height)) {
            const QRectF label(-labelRoom, box.top(), labelRoom, box.height());
            painter.text(label, cell.row < 0 ? tr("next") : tr("feed"), labelStyle());
        }
    }
}

void BoardCanvas::paintWarnings(CellPainter& painter) const
{
    const Level& level = shownLevel();
    for (const Cell cell : matchedCells(level)) {
        strokeRounded(painter.painter(), scaledAboutCenter(rectOf(cell), 0.94), 0.19,
                      QPen(Qt::white, 0.07, Qt::DotLine, Qt::FlatCap));
    }
    for (const Cell cell : floatingCells(level)) {
        const QPointF tip = rectOf(cell).center() + QPointF(0, 0.8);
        painter.painter().setPen(
            QPen(theme().gold, 0.07, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.painter().drawPolyline(
            QPolygonF{tip + QPointF(-0.16, -0.16), tip, tip + QPointF(0.16, -0.16)});
    }
    if (level.cursor) {
        strokeRounded(painter.painter(), rectOf(Swap::rightOf(*level.cursor)), 0.2,
                      QPen(Qt::white, 0.07));
    }
}

void BoardCanvas::paintSolution(CellPainter& painter) const
{
    const ShownSolution& solution = bench_.solution();
    if (solution.step > 0 ? solution.match == 0 : bench_.marks().drawsSolution) {
        paintMoves(painter, solution.moves, solution.step,
                   solution.step == 0 && solution.moves.size() <= mostMovesDrawn);
    }
}

void BoardCanvas::paintHandles(CellPainter& painter) const
{
    const auto hovered = hover() && !isStroking() ? slabUnder(bench_, *hover()) : std::nullopt;
    for (const auto slab :
         {hovered, bench_.tool() == Tool::Slab ? bench_.chosenSlab() : std::nullopt}) {
        if (!slab) {
            continue;
        }
        const QRectF box = rectOf(bench_.level().garbage[*slab].area);
        strokeRounded(painter.painter(), box, 0.15, QPen(theme().accent.lighter(150), 0.05));
        for (const QPointF corner : handlesOf(box)) {
            fillRounded(painter.painter(), {corner - QPointF(0.11, 0.11), QSizeF(0.22, 0.22)}, 0.04,
                        Qt::white);
        }
    }
}

void BoardCanvas::paintTool(CellPainter& painter) const
{
    const QColor mark = theme().accent.lighter(150);
    if (const auto area = bench_.selection()) {
        fillRounded(painter.painter(), rectOf(*area), 0.1, faded(mark, 0.22));
        strokeRounded(painter.painter(), rectOf(*area), 0.1, QPen(Qt::white, 0.05, Qt::DashLine));
    }
    if (!hover() || isStroking() || !canvasAreaOf(bench_.level()).contains(cellAt(*hover()))) {
        return;
    }
    const bool paints = bench_.tool() == Tool::Paint || bench_.tool() == Tool::Fill
                        || bench_.tool() == Tool::Insert;
    const bool mirrors = paints || bench_.tool() == Tool::Erase || bench_.tool() == Tool::Pin;
    for (const Cell cell : cellAndImage(bench_.level(), cellAt(*hover()),
                                        mirrors ? bench_.symmetry() : Symmetry::None)) {
        const QRectF box = boxOnCanvas(bench_.level(), cell);
        if (paints && bench_.brush().kind == Brush::Kind::Block
            && colorShownAt(shownLevel(), cell) == Color::None) {
            painter.block(box, {bench_.brush().color}, 0.35);
        }
        strokeRounded(painter.painter(), box, 0.19, QPen(faded(Qt::white, 0.5), 0.035));
    }
}

} // namespace chainfall::editor
