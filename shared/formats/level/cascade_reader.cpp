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
        BoardRows read = readBoardRows(board, options.width);
        if (!read.slabMarks.empty()) {
            board.error(Formats::tr("a Cascade board has no slabs, and so no #"),
                        read.slabMarks.front());
        }
        level.board = std::move(read.blocks);
    }
}

void readPatternRows(const Field& field, Level& level)
{
    CascadeOptions& options = level.cascade;
    const QStringList rows = readRowTexts(field);
    const auto isWrong = [&](const QString& row) { return row.size() != options.width; };
    if (rows.size() > options.height || std::ranges::any_of(rows, isWrong)) {
        field.error(Formats::tr("must be up to %1 rows of %2 cells, like the board")
                        .arg(options.height)
                        .arg(options.width));
        return;
    }
    for (const Cell cell : Area{{0, 0}, options.width, static_cast<int>(rows.size())}) {
        const QChar digit = rows[rows.size() - 1 - cell.row][cell.column];
        const int pattern = digit == u'.' ? 0 : digit.digitValue();
        if (ranges::pattern.contains(pattern)) {
            options.patterns.set(cell, static_cast<std::uint8_t>(pattern));
        } else {
            const QString cause =
                Formats::tr("the pattern at %1 must be a dot or a digit from 0 to %2");
            field.error(cause.arg(QString::fromStdString(nameOf(cell))).arg(ranges::pattern.high),
                        cell);
        }
    }
}

void readShinyCells(const Field& field, Level& level)
{
    for (const Field& item : field.items()) {
        const auto cell = item.cell();
        if (cell && playAreaOf(level).contains(*cell)) {
            level.cascade.shiny.insert(*cell);
        } else if (cell) {
            item.error(
                Formats::tr("%1 is outside the board").arg(QString::fromStdString(nameOf(*cell))));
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
            const auto color = readLetter(feed, letter, where);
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
    });
    const Field size = fields["size"];
    readSizeAndBoard(size, fields["board"], level);
    readKeysOf(RuleSet::Cascade, fields, level, readers);
}

} // namespace chainfall
