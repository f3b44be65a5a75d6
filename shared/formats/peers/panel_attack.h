#pragma once

// Panel Attack's puzzle files. Versions 1 to 3 are read, and version 3 is written.

#include "formats/fields/words.h"
#include "formats/pack.h"
#include "formats/peers/recording.h"

namespace chainfall::peers {

inline constexpr int panelAttackVersion = 3;

/// Nothing if the file as a whole cannot be used.
std::optional<Pack> readPanelAttack(std::string_view text, Diagnostics& diagnostics);

/// One puzzle of version 2 or 3.
Level readPanelPuzzle(const Field& field, int version, RecordingReader& recordings);
/// The section for a set's name, which may be a key into the game's translations.
std::string readableSetName(const std::string& name);

/// In the order of Start.
inline constexpr Words<4> startTimings{"immediately", "countdown", "firstInput", "firstSwap"};

/// The stack of a "clear" puzzle always rises. One that should not is given this much stop time.
inline constexpr int secondsHeldStill = 99;

enum class PuzzleType { Moves, Chain, Clear };

/// A level with the rules and the goal of a type of puzzle, and nothing else.
Level panelAttackLevel(PuzzleType type);
/// A "clear" puzzle without garbage is for practice, and goes on until it is lost.
void dropGoalWithoutGarbage(Level& level);

/// What keeps a Stack level's board out of Panel Attack altogether, if anything does.
std::optional<QString> misfitForPanelAttack(const Level& level);

/// The nearest level that Panel Attack can hold. What slabs hide becomes `reveals`, in the order in
/// which the level's solution releases it.
Level nearestInPanelAttack(const Level& level);

/// Takes what nearestInPanelAttack() made, and perhaps a recording of its solution.
json::Object writePanelPuzzle(const Level& level, const std::string& recording = {});

/// Takes what nearestInPanelAttack() made. Each run of levels with one section becomes a set, and
/// `unnamedSet` names those without.
QByteArray writePanelAttack(const std::vector<Level>& levels, const std::string& unnamedSet);

} // namespace chainfall::peers

namespace chainfall {

template <>
inline constexpr Words<3> wordsFor<peers::PuzzleType>{"moves", "chain", "clear"};

} // namespace chainfall
