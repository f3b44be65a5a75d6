#pragma once

// Small levels that several suites play.

#include <QByteArray>

namespace chainfall::test {

/// Won only by c1-d1.
inline const QByteArray oneMove = R"({"id": "one", "title": "One", "swaps": "settled",
    "board": ["RR.R.."], "goal": {"clearAll": true}, "limits": {"moves": 1}})";

/// Won only by d1-e1 c1-d1.
inline const QByteArray twoMoves = R"({"id": "two", "title": "Two", "swaps": "settled",
    "board": ["RR..R."], "goal": {"clearAll": true}, "limits": {"moves": 2}})";

/// Won by c1-d1, with two moves to spare.
inline const QByteArray slack = R"({"id": "slack", "title": "Slack", "swaps": "settled",
    "board": ["RR.R.."], "goal": {"clearAll": true}, "limits": {"moves": 3}})";

/// Won only by c1-c2, which clears both rows.
inline const QByteArray cascadePuzzle = R"({"id": "tiles", "title": "Tiles", "rules": "cascade",
    "board": [".....", ".....", ".....", "GGR..", "RRG.."], "fill": "none",
    "goal": {"clearAll": true}, "limits": {"moves": 1}})";

} // namespace chainfall::test
