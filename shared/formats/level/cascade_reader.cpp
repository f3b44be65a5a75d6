#include "formats/level/key_reader.h"
#include "formats/level/level_reader.h"
#include "formats/level/rows.h"

namespace chainfall {
namespace {

/// Without a "size", the board is as large as it is written.
void readSizeAndBoard(const Field& size, const Field& board, Level& level)
{
    CascadeOptions& options = level.cascade;
    Diagnostics reportedBelow;
    const QStringList rows = readRowTexts(Field(board.value(), {}, reportedBelow));
    if (size) {
        Fields fields(size);
        options.width =
            fields.required("width").number(ranges::cascadeSide).value_or(options.width);
        options.height =
            fields.required("height").number(ranges::cascadeSide).value_or(options.height);
        options.unknownSizeKeys = fields.leftOver();
    } else if (!rows.isEmpty()) {
        const qsizetype width = rows.last().size();
        if (!ranges::cascadeSide.contains(width) || !ranges::cascadeSide.contains(rows.size())) {
            const QString cause =
                Formats::tr("the board is %1 × %2, but each side must be from %3 to %4");
            board.error(cause.arg(width)
                            .arg(rows.size())
                            .arg(ranges::cascadeSide.low)
                            .arg(ranges::cascadeSide.high));
            return;
        }
        options.width = static_cast<int>(width);
        options.height = static_cast<int>(rows.size());
    }
    if (board) {
        BoardRows read = readBoardRows(board, options.width, RuleSet::Cascade);
        if (!read.slabMarks.empty()) {
            board.error(Formats::tr("a Cascade board has no slabs, and so no #"),
                        read.slabMarks.front());
        }
        level.board = std::move(read.blocks);
    }
}

/// Rows like the board's, with a digit or a dot for each cell. `misfit` has room for the cell and
/// the highest digit.
template <typename Layer>
void readDigitRows(const Field& field, Area area, Range range, const QString& misfit, Layer& layer)
{
    const QStringList rows = readRowTexts(field);
    const auto isWrong = [&](const QString& row) { return row.size() != area.width; };
    if (rows.size() > area.height || std::ranges::any_of(rows, isWrong)) {
        field.error(Formats::tr("must be up to %1 rows of %2 cells, like the board")
                        .arg(area.height)
                        .arg(area.width));
        return;
    }
    for (const Cell cell : Area{{0, 0}, area.width, static_cast<int>(rows.size())}) {
        const QChar digit = rows[rows.size() - 1 - cell.row][cell.column];
        const int value = digit == u'.' || digit == u'-' ? 0 : digit.digitValue();
        if (range.contains(value)) {
            layer.set(cell, static_cast<std::uint8_t>(value));
        } else {
            field.error(misfit.arg(QString::fromStdString(nameOf(cell))).arg(range.high), cell);
        }
    }
}

void readPatternRows(const Field& field, Level& level)
{
    readDigitRows(field, playAreaOf(level), ranges::pattern,
                  Formats::tr("the pattern at %1 must be a dot or a digit from 0 to %2"),
                  level.cascade.patterns);
}

void readJelly(const Field& field, Level& level)
{
    readDigitRows(field, playAreaOf(level), ranges::jelly,
                  Formats::tr("the jelly at %1 must be a dot or a digit from 0 to %2"),
                  level.cascade.jelly);
}

std::optional<Cell> readBoardCell(const Field& field, const Level& level)
{
    const std::optional<Cell> cell = field.cell();
    if (cell && !playAreaOf(level).contains(*cell)) {
        return field.error(
            Formats::tr("%1 is outside the board").arg(QString::fromStdString(nameOf(*cell))));
    }
    return cell;
}

CellSet readCells(const Field& field, const Level& level)
{
    CellSet cells;
    for (const Field& item : field.items()) {
        if (const std::optional<Cell> cell = readBoardCell(item, level)) {
            cells.insert(*cell);
        }
    }
    return cells;
}

void readShinyCells(const Field& field, Level& level)
{
    level.cascade.shiny = readCells(field, level);
}

void readLocks(const Field& field, Level& level)
{
    level.cascade.locks = readCells(field, level);
}

void readPowers(const Field& field, Level& level)
{
    Fields fields(field);
    const auto* members = field.value()->as<json::Object>();
    for (const json::Member& member : members ? std::span(*members) : std::span<json::Member>()) {
        const json::Value name(member.key);
        const auto cell = readBoardCell(Field(&name, field.place(), field.diagnostics()), level);
        const auto power = cell ? fields[member.key].indexAmong(powerWords) : std::nullopt;
        if (power) {
            level.cascade.powers.set(*cell, static_cast<Power>(*power + 1));
        }
    }
}

void readFeed(const Field& field, Level& level)
{
    CascadeOptions& options = level.cascade;
    static constexpr Words<CascadeOptions::longestSide> columnNames{"a", "b", "c", "d", "e",
                                                                    "f", "g", "h", "i", "j"};
    Fields fields(field);
    for (int column = 0; column < options.width; ++column) {
        const Field feed = fields[columnNames[column]];
        const QString letters = readRowTexts(feed).join(QString());
        const QString where = inQuotes(letters.toStdString());
        for (const QChar letter : letters) {
            const auto color = readLetter(feed, letter, where, {}, RuleSet::Cascade);
            if (!color) {
                break;
            }
            options.feed[column].push_back(*color);
        }
    }
    fields.refuseLeftOver();
}

} // namespace

void readCascadeKeys(Fields& fields, Level& level)
{
    static constexpr auto readers = std::to_array<KeyReader>({
        {"size", nullptr},
        {"patterns.board", readPatternRows},
        {"shiny.cells", readShinyCells},
        {"feed", readFeed},
        {"powers", readPowers},
        {"locks", readLocks},
        {"jelly", readJelly},
    });
    const Field size = fields["size"];
    readSizeAndBoard(size, fields["board"], level);
    readKeysOf(RuleSet::Cascade, fields, level, readers);
}

} // namespace chainfall
