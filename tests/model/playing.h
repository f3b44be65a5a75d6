#pragma once

// Short ways to play a level that is written in JSON.

#include "model/script.h"
#include "model/trace.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

#include <sstream>

namespace chainfall::test {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using Lines = std::vector<std::string>;

inline Game gameFrom(std::string_view json, Seed seed = 0)
{
    return Game(levelFrom(json), seed);
}

inline Game playedOut(std::string_view json, std::string_view moves = "")
{
    return playOut(gameFrom(json), movesFrom(moves));
}

/// Steps without input up to the end of a tick, or of the game.
inline void stepTo(Game& game, int tick)
{
    while (game.tick() < tick && !game.isOver()) {
        game.step();
    }
}

/// The game at the end of a tick, or at its own end if that comes first.
inline Game playedTo(std::string_view json, std::string_view moves, int tick)
{
    Game game = gameFrom(json);
    for (Script script(movesFrom(moves)); game.tick() < tick && !game.isOver();) {
        game.step(script.next(game));
    }
    return game;
}

/// The lines of a trace that hold a word, such as "match".
inline Lines traced(std::string_view word, std::string_view json, std::string_view moves = "",
                    int ticks = 1000)
{
    std::stringstream trace;
    writeTrace(trace, gameFrom(json), movesFrom(moves), ticks);
    Lines lines;
    for (std::string line; std::getline(trace, line);) {
        if (line.find(word) != std::string::npos) {
            lines.push_back(line);
        }
    }
    return lines;
}

} // namespace chainfall::test
