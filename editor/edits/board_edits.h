#pragma once

// Edits of a whole level. Where it can, the stored solution goes along.

#include "editor/edits/pieces.h"
#include "model/level.h"

namespace chainfall::editor {

/// Left for right: the board, all that will enter it, the cursor and the solution.
void mirror(Level& level);
/// Mirrors only what is in an area. Returns false if a slab is in the way.
bool mirrorArea(Level& level, Area area);

/// Returns false, and changes nothing, if something would leave the board.
bool shift(Level& level, int columns, int rows);

/// Drops whatever floats. Nothing is matched.
void letFall(Level& level);

/// Puts stones under whatever floats.
void propUp(Level& level);

/// Makes the random board that the level's seed deals an authored one. Other levels stay as they
/// are.
void keepDealtBoard(Level& level);
/// As `moveArea`, `lift` and `put`, but a dealt board is edited as it is shown.
bool moveShownArea(Level& level, Area area, int columns, int rows);
void eraseShownArea(Level& level, Area area);
bool putOnShownBoard(Level& level, const Pieces& pieces);

/// Exchanges the tiles of two cells. Returns false if either is under a slab.
bool exchange(Level& level, Cell one, Cell other);

/// Everywhere: on the board, hidden, waiting, and in the goal.
void swapColors(Level& level, Color one, Color other);

void clearBoard(Level& level);

/// Tiles that no longer fit are dropped. A board that has random tiles grows by more of them.
void resizeBoard(Level& level, int width, int height);

/// Keeps the texts, and what the other rule set can use of the board, the goal and the limits.
void changeRules(Level& level, RuleSet rules);

/// Takes the board, rules, goal and limits of another level, and keeps the id and texts.
void takePlayedPart(Level& level, const Level& from);

} // namespace chainfall::editor
