#pragma once

// Small files in other games' formats.

#include <QByteArrayList>

namespace chainfall::test {

/// A Panel Attack file of one set, whose puzzles are JSON objects with commas between.
inline QByteArray panelAttackWith(const QByteArray& puzzles)
{
    return R"({"Version": 3, "Puzzle Sets": [{"Set Name": "Set", "Puzzles": [)" + puzzles + "]}]}";
}

/// One puzzle of a Block Attack file, with empty rows above those given.
inline QByteArray blockAttackPuzzle(const QByteArray& moves, const QByteArrayList& rows)
{
    return moves + '\n' + QByteArray("-1 -1 -1 -1 -1 -1\n").repeated(12 - rows.size())
           + rows.join('\n') + '\n';
}

} // namespace chainfall::test
