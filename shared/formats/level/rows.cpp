#include "formats/level/rows.h"

#include "formats/fault_text.h"
#include "formats/json/reader.h"
#include "model/picture.h"

namespace chainfall {
namespace {

void checkRowLength(const Field& field, const QString& letters, int width,
                    std::optional<Cell> firstCell)
{
    if (letters.size() != width) {
        const QString cause = Formats::tr("the row %1 has %n cell(s), but needs %2", nullptr,
                                          static_cast<int>(letters.size()));
        field.error(cause.arg(inQuotes(letters.toStdString()), QString::number(width)), firstCell);
    }
}

std::optional<Color> kindIn(RuleSet rules, QChar letter)
{
    return (rules == RuleSet::Cascade ? kindOfLetter : colorOfLetter)(letter.toLatin1());
}

QString withoutSpaces(QString text)
{
    return text.removeIf([](QChar character) { return character.isSpace(); });
}

QStringList linesAsRows(const Field& field, const QString& lines)
{
    QStringList rows;
    for (const QStringView line : lines.tokenize(u'\n')) {
        if (!line.trimmed().isEmpty()) {
            rows << withoutSpaces(line.toString());
        }
        if (rows.size() > json::mostItems) {
            field.refuseLength();
            return {};
        }
    }
    return rows;
}

} // namespace

QStringList readRowTexts(const Field& field)
{
    if (const auto* lines = field ? field.value()->as<std::string>() : nullptr) {
        return linesAsRows(field, QString::fromStdString(*lines));
    }
    QStringList rows;
    for (const Field& item : field.items()) {
        rows << withoutSpaces(QString::fromStdString(item.string().value_or("")));
    }
    return rows;
}

std::optional<Color> readLetter(const Field& field, QChar letter, const QString& where,
                                std::optional<Cell> cell, RuleSet rules)
{
    if (const auto color = kindIn(rules, letter)) {
        return color;
    }
    if (isCrowded(field.diagnostics()) && hasError(field.diagnostics())) {
        return std::nullopt; // Wording a message for each of millions of letters takes long.
    }
    QString cause = Formats::tr("unknown letter %1 in %2; the blocks are R G B Y P C O ! X");
    if (rules == RuleSet::Cascade) {
        cause += Formats::tr(", and the pieces are - 1 2 3 % A * ?");
    }
    return field.error(cause.arg(inQuotes(QString(letter).toStdString()), where), cell);
}

BoardRows readBoardRows(const Field& field, int width, RuleSet rules)
{
    const QStringList rows = readRowTexts(field);
    BoardRows board{Grid(width)};
    if (!ranges::boardRows.contains(rows.size())) {
        field.error(
            causeOf({.cause = Fault::Cause::TooManyRows, .key = {}, .range = ranges::boardRows}));
        return board;
    }
    board.height = static_cast<int>(rows.size());
    for (int row = board.height - 1; row >= 0; --row) {
        const QString& letters = rows[board.height - 1 - row];
        checkRowLength(field, letters, width, Cell{0, row});
        for (Cell cell{0, row}; cell.column < std::min<qsizetype>(width, letters.size());
             cell = cell.right()) {
            const QChar letter = letters[cell.column];
            if (letter == QLatin1Char(slabLetter)) {
                board.slabMarks.push_back(cell);
            } else if (const auto color = kindIn(rules, letter)) {
                board.blocks.set(cell, *color);
            } else {
                readLetter(field, letter, QString::fromStdString(nameOf(cell)), cell, rules);
            }
        }
    }
    return board;
}

Grid readFullRows(const Field& field, int width, RowOrder order)
{
    QStringList rows = readRowTexts(field);
    if (order == RowOrder::TopFirst) {
        std::ranges::reverse(rows);
    }
    Grid grid(width);
    for (int row = 0; row < rows.size(); ++row) {
        checkRowLength(field, rows[row], width, std::nullopt);
        const QString where = inQuotes(rows[row].toStdString());
        const QString letters = rows[row].leftJustified(width, QLatin1Char(letterOf(Color::Stone)));
        for (int column = 0; column < width; ++column) {
            const Color color = readLetter(field, letters[column], where).value_or(Color::Stone);
            if (color == Color::None) {
                field.error(Formats::tr("the row %1 must have a block or a stone in every cell")
                                .arg(where));
            }
            grid.set({column, row}, color == Color::None ? Color::Stone : color);
        }
    }
    return grid;
}

json::Array writeRows(const Grid& rows, RowOrder order)
{
    std::vector<std::string> texts =
        lettersIn(rows.area(), [&](Cell cell) { return letterOf(rows.at(cell)); });
    if (order == RowOrder::FirstUsedFirst) {
        std::ranges::reverse(texts);
    }
    json::Array list(texts.begin(), texts.end());
    return list;
}

} // namespace chainfall
