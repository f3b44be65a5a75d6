#include "editor/board/reveal_strip.h"

namespace chainfall::editor {

RevealStrip::RevealStrip(Workbench& bench, QWidget* parent) : CellView(parent), bench_(bench)
{
    setObjectName(QStringLiteral("reveals"));
    setAccessibleName(tr("Rows that slabs reveal"));
    setToolTip(tr("A slab that hides nothing of its own releases these rows, the lowest first."));
    setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
    setFixedWidth(140);

    dropStrokesOnOtherEdits(bench.document());
    connect(&bench.document(), &Document::shownLevelChanged, this, &RevealStrip::follow);
    follow();
}

void RevealStrip::holdStillFor(const CellView& neighbor)
{
    neighbor_ = &neighbor;
    connect(&neighbor, &CellView::strokeFinished, this, &RevealStrip::follow);
}

Area RevealStrip::area() const
{
    return {{0, 0}, bench_.level().reveals.width(), bench_.level().reveals.height() + 1};
}

void RevealStrip::follow()
{
    const Level& level = bench_.level();
    const bool slabNeedsRows =
        std::ranges::any_of(level.garbage, [](const Garbage& slab) { return slab.hides.empty(); });
    if (neighbor_ == nullptr || !neighbor_->isStroking()) {
        setVisible(slabNeedsRows || !level.attacks.empty() || !level.reveals.empty());
    }
    setExtent(rectOf(area()).adjusted(-0.3, -0.5, 0.3, 1.4), {area().width + 0.6, 1});
    tellChanges();
}

BoardWords RevealStrip::words() const
{
    return {area(), [this](Cell cell) { return textOf(Tile{bench_.level().reveals.at(cell)}); }};
}

void RevealStrip::paintCells(CellPainter& painter)
{
    const Grid& rows = bench_.level().reveals;

    painter.frame(rectOf(area()), theme().frame);
    for (const Cell cell : area()) {
        if (rows.at(cell) == Color::None) {
            painter.socket(cell, 1);
        } else if (inSight().intersects(rectOf(cell))) {
            painter.block(rectOf(cell), {rows.at(cell)});
        }
    }
    painter.text(rectOf(area().rowAt(-1)).translated(0, 0.25), tr("Slabs reveal"),
                 {54, QFont::Normal, theme().dimText, Qt::AlignCenter});
    paintCaret(painter);
}

Stroke RevealStrip::beginStroke(Use use, QPointF point)
{
    if (use == Use::Pick) {
        if (const Color color = bench_.level().reveals.at(cellAt(point)); color != Color::None) {
            bench_.setBrush({.color = color});
        }
        return {};
    }
    const bool erases = use == Use::Erase || bench_.tool() == Tool::Erase;
    const auto edit = [erases, color = bench_.brush().color](Level& level, Cell cell) {
        if (erases) {
            eraseInFullRows(level.reveals, cell);
        } else if (Area{{0, 0}, level.reveals.width(), level.reveals.height() + 1}.contains(cell)) {
            paintFullRows(level.reveals, cell, color);
        }
    };
    return freehandStroke(bench_.document(),
                          erases ? tr("Erase revealed rows") : tr("Paint revealed rows"), edit);
}

} // namespace chainfall::editor
