#include "formats/peers/panel_text.h"

#include "formats/fault_text.h"
#include "formats/json/reader.h"
#include "model/stack/well.h"

namespace chainfall::peers {
namespace {

/// In the order of their digits.
constexpr std::array panelColors{Color::None,   Color::Red,    Color::Green, Color::Cyan,
                                 Color::Yellow, Color::Purple, Color::Blue,  Color::Orange,
                                 Color::Shock,  Color::Stone};

std::optional<Color> panelColorOf(QChar symbol)
{
    return symbol >= u'0' && symbol <= u'9' ? std::optional(panelColors[symbol.unicode() - u'0'])
                                            : std::nullopt;
}

char digitOf(Color color)
{
    return static_cast<char>('0' + (std::ranges::find(panelColors, color) - panelColors.begin()));
}

QString symbolsIn(const Field& field)
{
    return QString::fromStdString(field.string().value_or("")).removeIf([](QChar symbol) {
        return symbol.isSpace();
    });
}

class StackReader {
public:
    StackReader(const Field& field, QString symbols, Level& level)
        : field_(field)
        , symbols_(std::move(symbols))
        , level_(level)
    {
    }

    /// Stops at the first error, since what follows it may well be shifted.
    void read()
    {
        std::optional<int> index = 0;
        while (index && *index < symbols_.size()) {
            index = readPiece(*index);
        }
    }

private:
    /// Reads a block or a slab, and returns where the next begins.
    std::optional<int> readPiece(int index)
    {
        const QChar symbol = symbols_[index];
        if (const auto color = panelColorOf(symbol)) {
            level_.board->set(cellAt(index), *color);
            return index + 1;
        }
        if (symbol == u'[' || symbol == u'{') {
            return readSlabFrom(index);
        }
        const QString cause = Formats::tr("%1 at %2 is neither a digit nor the start of a slab");
        return field_.error(cause.arg(inQuotes(QString(symbol).toStdString()), nameAt(index)),
                            cellAt(index));
    }

    std::optional<int> readSlabFrom(int first)
    {
        const bool isMetal = symbols_[first] == u'{';
        const QChar closer = isMetal ? u'}' : u']';
        int last = first + 1;
        while (last < symbols_.size() && symbols_[last] == u'=') {
            ++last;
        }
        if (last == symbols_.size() || symbols_[last] != closer) {
            const QString cause = Formats::tr("the slab that begins at %1 is not closed by %2");
            return field_.error(cause.arg(nameAt(first), closer), cellAt(first));
        }
        const Area area = Area::spanning(cellAt(first), cellAt(last));
        if (area.size() != last - first + 1 || (area.height > 1 && area.width < stack::columns)) {
            const QString cause =
                Formats::tr("the slab from %1 to %2 must lie within one row, or fill whole rows");
            return field_.error(cause.arg(nameAt(first), nameAt(last)), cellAt(first));
        }
        level_.garbage.push_back({area, isMetal ? SlabKind::Metal : SlabKind::Plain});
        return last + 1;
    }

    Cell cellAt(int index) const
    {
        return {index % stack::columns,
                static_cast<int>(symbols_.size() - 1 - index) / stack::columns};
    }

    QString nameAt(int index) const { return QString::fromStdString(nameOf(cellAt(index))); }

    const Field& field_;
    QString symbols_;
    Level& level_;
};

Grid bufferOf(const QString& symbols, const Field& field)
{
    const auto rows = static_cast<int>((symbols.size() + stack::columns - 1) / stack::columns);
    if (rows > json::mostItems) {
        field.refuseLength();
        return {};
    }
    Grid grid;
    qsizetype index = 0;
    for (const Cell cell : Area{{0, 0}, stack::columns, rows}) {
        const QChar symbol = index < symbols.size() ? symbols[index++] : QChar(u'9');
        const Color color = panelColorOf(symbol).value_or(Color::None);
        if (color == Color::None) {
            const QString cause = Formats::tr("%1 in row %2 is not a digit from 1 to 9");
            field.error(
                cause.arg(inQuotes(QString(symbol).toStdString()), QString::number(cell.row + 1)));
            return {};
        }
        grid.set(cell, color);
    }
    return grid;
}

} // namespace

void readPanelStack(const Field& field, Level& level)
{
    level.board = Grid();
    const QString symbols = symbolsIn(field);
    const qsizetype rows = (symbols.size() + stack::columns - 1) / stack::columns;
    if (!ranges::boardRows.contains(rows)) {
        field.error(
            causeOf({.cause = Fault::Cause::TooManyRows, .key = {}, .range = ranges::boardRows}));
        return;
    }
    StackReader(field, symbols.rightJustified(rows * stack::columns, u'0'), level).read();
}

Grid readPanelBuffer(const Field& field)
{
    return bufferOf(symbolsIn(field), field);
}

Grid readRisingBuffer(const Field& field)
{
    QString symbols = symbolsIn(field);
    if (symbols.contains(u'0')) {
        field.warn(Formats::tr("a rising row can have no gap, so each 0 becomes a stone"));
    }
    return bufferOf(symbols.replace(u'0', u'9'), field);
}

std::string writePanelStack(const Level& level)
{
    const int rows = std::max(1, heightOf(level));
    std::string text(static_cast<std::size_t>(rows) * stack::columns, '0');
    const auto symbolAt = [&](int column, int row) -> char& {
        return text[(rows - 1 - row) * stack::columns + column];
    };
    for (const Cell cell : level.board->area()) {
        symbolAt(cell.column, cell.row) = digitOf(level.board->at(cell));
    }
    for (const Garbage& slab : level.garbage) {
        for (const Cell cell : slab.area) {
            symbolAt(cell.column, cell.row) = '=';
        }
        const bool isMetal = slab.kind == SlabKind::Metal;
        symbolAt(slab.area.at.column, slab.area.topRight().row) = isMetal ? '{' : '[';
        symbolAt(slab.area.topRight().column, slab.area.at.row) = isMetal ? '}' : ']';
    }
    return text;
}

std::string writePanelBuffer(const Grid& rows)
{
    std::string text;
    for (const Cell cell : rows.area()) {
        text += digitOf(rows.at(cell));
    }
    return text;
}

} // namespace chainfall::peers
