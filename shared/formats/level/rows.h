#pragma once

// Rows of letters, as boards, hidden blocks and waiting rows are written.

#include "formats/fields/field.h"

namespace chainfall {

enum class RowOrder { TopFirst, FirstUsedFirst };

/// The strings of a list, or the lines of one string, without their spaces.
QStringList readRowTexts(const Field& field);

struct BoardRows {
    Grid blocks;
    std::vector<Cell> slabMarks = {};
    int height = 0; ///< As written, with any empty rows on top.
};

/// Rows of a board, which may have empty cells and slab marks. What is wrong is left empty.
BoardRows readBoardRows(const Field& field, int width, RuleSet rules = RuleSet::Stack);

/// Rows with a block in every cell. What is wrong is filled with stones.
Grid readFullRows(const Field& field, int width, RowOrder order);

/// Reports a character that is no letter of a board of these rules.
std::optional<Color> readLetter(const Field& field, QChar letter, const QString& where,
                                std::optional<Cell> cell = {}, RuleSet rules = RuleSet::Stack);

json::Array writeRows(const Grid& rows, RowOrder order);

} // namespace chainfall
