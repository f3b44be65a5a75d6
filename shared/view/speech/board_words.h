#pragma once

// What is on a board, in the words that a screen reader says.

#include "model/game.h"
#include "view/speech/speech.h"

#include <functional>

namespace chainfall {

/// Such as "red, bomb, locked". Empty for no tile.
QString textOf(const Tile& tile);

/// All that can be seen in a cell, such as "red, on 1 layer of jelly". Empty if there is nothing.
QString contentOf(const Game& game, Cell cell);
QString contentOf(const Level& level, Cell cell);

/// The cells that a player sees: the board and, under a rising stack, the waiting row.
Area spokenAreaOf(const Level& level);

/// A board as it is read out.
struct BoardWords {
    Area area;
    std::function<QString(Cell)> contentAt;
    std::optional<int> firstFeedRow = {}; ///< From here up are the tiles that will fall in.

    /// Such as "c1", or "c, waiting row 1".
    QString place(Cell cell) const;
    /// Such as "c1, red", or "c2, empty".
    QString cell(Cell cell) const;
    /// These leave out empty cells, and say three or more like ones at once.
    QString row(int row) const;
    QString column(int column) const;
    /// From the top down, without its empty rows.
    QString whole() const;
};

/// It refers to the game.
BoardWords wordsOf(const Game& game);

/// Which symbol each colour has, since hints speak of hearts and leaves.
QString symbolsText();

} // namespace chainfall
