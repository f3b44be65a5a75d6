#include "view/speech/board_words.h"

#include "view/art/shown_area.h"
#include "view/wording.h"

namespace chainfall {
namespace {

QString powerText(Power power)
{
    switch (power) {
    case Power::Row:
        return Speech::tr("clears its row");
    case Power::Column:
        return Speech::tr("clears its column");
    case Power::Bomb:
        return Speech::tr("bomb");
    case Power::None:
        break;
    }
    return {};
}

QString tileOnJelly(const Tile& tile, int jelly)
{
    if (jelly == 0) {
        return textOf(tile);
    }
    return listed({tile.isEmpty() ? nameOf(Color::None) : textOf(tile),
                   Speech::tr("on %n layer(s) of jelly", nullptr, jelly)});
}

/// Its corners tell one slab from the next.
QString slabText(Area area, SlabKind kind, Color hidden)
{
    const QString slab = kind == SlabKind::Metal ? Speech::tr("metal slab from %1 to %2")
                                                 : Speech::tr("garbage slab from %1 to %2");
    return listed({slab.arg(QString::fromStdString(nameOf(area.at)),
                            QString::fromStdString(nameOf(area.topRight()))),
                   hidden == Color::None ? QString() : Speech::tr("hides %1").arg(nameOf(hidden))});
}

QString contentOfWell(const stack::Rules& rules, Cell cell)
{
    if (cell.row < 0) {
        return textOf(Tile{rules.supply().waitingRow().at(cell.column)});
    }
    const stack::Square& square = rules.well().at(cell);
    if (!square.isSlab()) {
        return textOf(Tile{square.color});
    }
    const stack::Slab& slab = rules.well().slabOf(square);
    const bool isBreaking = slab.motion == stack::Motion::Breaking;
    return slabText(slab.area(), slab.kind, isBreaking ? Color::None : square.color);
}

/// Empty if every cell is.
QString lineText(const BoardWords& board, Area line)
{
    std::vector<std::pair<Cell, QString>> cells;
    for (const Cell cell : line) {
        cells.emplace_back(cell, board.contentAt(cell));
    }
    QStringList parts;
    for (auto first = cells.begin(); first != cells.end();) {
        const QString content = first->second;
        auto end = std::find_if(first, cells.end(),
                                [&](const auto& other) { return other.second != content; });
        end = end - first < shortestLine ? first + 1 : end;
        QString places = board.place(first->first);
        if (end - first > 1) {
            places = Speech::tr("%1 to %2").arg(places, board.place((end - 1)->first));
        }
        if (!content.isEmpty()) {
            parts << places + u' ' + content;
        }
        first = end;
    }
    return parts.join(QLatin1String("; "));
}

QString lineOrEmpty(const BoardWords& board, Area line)
{
    const QString text = lineText(board, line);
    return sentences(
        {!text.isEmpty()
             ? text
             : Speech::tr("%1 to %2").arg(board.place(line.at), board.place(line.topRight())) + u' '
                   + nameOf(Color::None)});
}

} // namespace

QString textOf(const Tile& tile)
{
    if (tile.isEmpty()) {
        return {};
    }
    return listed({nameOf(tile.color), powerText(tile.power),
                   tile.shiny ? Speech::tr("shiny") : QString(),
                   tile.pattern > 0 ? Speech::tr("pattern %1").arg(tile.pattern) : QString(),
                   tile.locked ? Speech::tr("locked") : QString()});
}

QString contentOf(const Game& game, Cell cell)
{
    if (!spokenAreaOf(game.level()).contains(cell)) {
        return {};
    }
    if (game.level().rules == RuleSet::Stack) {
        return contentOfWell(game.stack(), cell);
    }
    const cascade::Board& board = game.cascade().board();
    return tileOnJelly(board.at(cell), board.jelly().at(cell));
}

QString contentOf(const Level& level, Cell cell)
{
    if (const std::optional<int> index = slabIndexAt(level, cell)) {
        const Garbage& slab = level.garbage[*index];
        return slabText(slab.area, slab.kind, slab.hiddenAt(cell));
    }
    return tileOnJelly(tileAt(level, cell),
                       level.rules == RuleSet::Cascade ? level.cascade.jelly.at(cell) : 0);
}

Area spokenAreaOf(const Level& level)
{
    const Area shown = shownAreaOf(level);
    return level.rise ? Area::spanning(shown.at.below(), shown.topRight()) : shown;
}

QString BoardWords::place(Cell cell) const
{
    const QString letter = QString::fromStdString(nameOf(Cell{cell.column, 0})).left(1);
    if (cell.row < 0) {
        return Speech::tr("%1, waiting row %2").arg(letter).arg(-cell.row);
    }
    if (firstFeedRow && cell.row >= *firstFeedRow) {
        return Speech::tr("%1, feed %2").arg(letter).arg(cell.row - *firstFeedRow + 1);
    }
    return QString::fromStdString(nameOf(cell));
}

QString BoardWords::cell(Cell cell) const
{
    const QString content = contentAt(cell);
    return listed({place(cell), content.isEmpty() ? nameOf(Color::None) : content});
}

QString BoardWords::row(int row) const
{
    return lineOrEmpty(*this, area.rowAt(row));
}

QString BoardWords::column(int column) const
{
    return lineOrEmpty(*this, {{column, area.at.row}, 1, area.height});
}

QString BoardWords::whole() const
{
    QStringList rows;
    for (int row = area.topRight().row; row >= area.at.row; --row) {
        rows << lineText(*this, area.rowAt(row));
    }
    const QString text = sentences(rows);
    return text.isEmpty() ? Speech::tr("The board is empty.") : text;
}

BoardWords wordsOf(const Game& game)
{
    return {spokenAreaOf(game.level()), [&game](Cell cell) { return contentOf(game, cell); }};
}

QString symbolsText()
{
    return Speech::tr("Hearts are red, leaves green, drops blue, stars yellow, moons purple, "
                      "triangles cyan and hexagons orange.");
}

} // namespace chainfall
