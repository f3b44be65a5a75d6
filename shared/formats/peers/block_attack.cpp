#include "formats/peers/block_attack.h"

#include "formats/fields/field.h"
#include "formats/json/reader.h"
#include "formats/json/tokens.h"
#include "formats/peers/imported_entry.h"
#include "model/stack/well.h"

#include <climits>

namespace chainfall::peers {
namespace {

/// In the order of their numbers, from -1.
constexpr std::array brickColors{Color::None, Color::Blue,   Color::Green, Color::Purple,
                                 Color::Red,  Color::Yellow, Color::Cyan,  Color::Orange};
constexpr int numbersInPuzzle = 1 + stack::visibleArea.size();

Level blockAttackLevel(Grid board, std::optional<int> moves)
{
    Level level;
    level.board = std::move(board);
    level.goal.clearAll = true;
    level.limits.moves = moves;
    return level;
}

std::optional<int> numberIn(const json::Token& token, Range range, std::string place,
                            Diagnostics& diagnostics)
{
    const json::Value value = std::string(token.text);
    return Field(&value, std::move(place), diagnostics).number(range);
}

std::optional<Color> brickColorOf(std::string_view word)
{
    constexpr Words<brickColors.size()> numbers{"-1", "0", "1", "2", "3", "4", "5", "6"};
    if (const std::size_t point = word.find('.');
        word.find_first_not_of('0', point + 1) == std::string_view::npos) {
        word = word.substr(0, point);
    }
    const auto index = std::ranges::find(numbers, word) - numbers.begin();
    return index < std::ssize(numbers) ? std::optional(brickColors[index]) : std::nullopt;
}

PackEntry readBricks(json::Tokens& tokens)
{
    Diagnostics diagnostics;
    const json::Token limit = tokens.next();
    std::string original(limit.text);
    const auto moves = numberIn(limit, ranges::moves, "moves", diagnostics);
    Grid board;
    for (int index = 0; index < stack::visibleArea.size(); ++index) {
        const Cell cell{index % stack::columns, stack::visibleRows - 1 - index / stack::columns};
        const std::string_view word = tokens.next().text;
        original.append(" ").append(word);
        if (const auto color = brickColorOf(word)) {
            board.set(cell, *color);
        } else if (diagnostics.empty()) {
            const QString cause = Formats::tr("must be a whole number from -1 to 6, not %1");
            diagnostics.push_back({Diagnostic::Severity::Error,
                                   QString::fromStdString(nameOf(cell)), cause.arg(inQuotes(word)),
                                   cell});
        }
    }
    Level level = blockAttackLevel(std::move(board), moves);
    if (diagnostics.empty()) {
        return {std::move(level)};
    }
    return brokenEntry(std::move(level), std::move(diagnostics), std::move(original));
}

/// One number more or less would shift every cell after it, so the whole file must add up.
std::optional<Diagnostic> miscountIn(std::string_view text, json::Tokens tokens, int puzzles)
{
    qint64 numbers = 0;
    for (json::Token token = tokens.next(); token.kind != json::Token::Kind::End;
         token = tokens.next(), ++numbers) {
        if (token.kind != json::Token::Kind::Word) {
            const QString cause =
                Formats::tr("a Block Attack file has only numbers and spaces, not %1");
            return Diagnostic::error(json::placeAt(text, tokens.offsetOf(token)),
                                     cause.arg(inQuotes(token.text)));
        }
    }
    if (numbers == qint64{puzzles} * numbersInPuzzle) {
        return std::nullopt;
    }
    const QString cause =
        Formats::tr("this Block Attack file gives its number of puzzles as %1, so "
                    "%2 numbers must follow (%3 for each), not %4");
    return Diagnostic::error({}, cause.arg(puzzles)
                                     .arg(qint64{puzzles} * numbersInPuzzle)
                                     .arg(numbersInPuzzle)
                                     .arg(numbers));
}

} // namespace

std::optional<Pack> readBlockAttack(std::string_view text, Diagnostics& diagnostics)
{
    json::Tokens tokens(text);
    const auto count = numberIn(tokens.next(), {0, INT_MAX}, "puzzles", diagnostics);
    if (!count) {
        return std::nullopt;
    }
    const auto excess = excessOfLevels(*count);
    if (const auto fault =
            excess ? Diagnostic::error({}, *excess) : miscountIn(text, tokens, *count)) {
        diagnostics.push_back(*fault);
        return std::nullopt;
    }
    Pack pack;
    pack.entries.reserve(*count);
    std::generate_n(std::back_inserter(pack.entries), *count, [&] { return readBricks(tokens); });
    makeMissingIds(pack);
    return pack;
}

std::optional<QString> misfitForBlockAttack(const Level& level)
{
    if (!level.garbage.empty()) {
        return Formats::tr("garbage");
    }
    if (level.board->count(Color::Stone) > 0) {
        return Formats::tr("stones");
    }
    if (level.board->count(Color::Shock) > 0) {
        return Formats::tr("shock blocks");
    }
    if (level.board->height() > stack::visibleRows) {
        return Formats::tr("blocks above row %1").arg(stack::visibleRows);
    }
    return std::nullopt;
}

Level nearestInBlockAttack(const Level& level)
{
    constexpr int ampleMoves = 99; // Every puzzle there has a limit.
    return blockAttackLevel(*level.board, level.limits.moves.value_or(ampleMoves));
}

QByteArray writeBlockAttack(const std::vector<Level>& levels)
{
    QByteArray text = QByteArray::number(std::ssize(levels)) + '\n';
    for (const Level& level : levels) {
        text += QByteArray::number(*level.limits.moves) + '\n';
        for (int row = stack::visibleRows - 1; row >= 0; --row) {
            for (const Cell cell : stack::visibleArea.rowAt(row)) {
                const auto index =
                    std::ranges::find(brickColors, level.board->at(cell)) - brickColors.begin();
                text += QByteArray::number(index - 1);
                text += cell.column + 1 < stack::columns ? ' ' : '\n';
            }
        }
    }
    return text;
}

} // namespace chainfall::peers
