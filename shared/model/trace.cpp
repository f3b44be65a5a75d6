#include "model/trace.h"

#include "model/script.h"

namespace chainfall {
namespace {

std::string boardLine(const Game& game)
{
    std::string line;
    for (const std::string& row : game.picture()) {
        line += line.empty() ? row : '/' + row;
    }
    return line.empty() ? "-" : line;
}

void writeEvents(std::ostream& out, int tick, const Events& events)
{
    if (events.swapped) {
        out << tick << " swap " << textOf(*events.swapped) << '\n';
    }
    if (events.refused) {
        out << tick << " refused " << textOf(*events.refused) << '\n';
    }
    if (const auto& match = events.match) {
        out << tick << " match " << match->size << " chain " << match->chain;
        out << " garbage " << match->slabCells << '\n';
    }
}

} // namespace

void writeTrace(std::ostream& out, Game game, const Moves& moves, int ticks)
{
    Script script(moves);
    std::string lastBoard = boardLine(game);
    while (game.tick() < ticks && !game.isOver()) {
        const Events events = game.step(script.next(game));
        writeEvents(out, game.tick(), events);
        if (std::string board = boardLine(game); board != lastBoard) {
            out << game.tick() << " board " << board << '\n';
            lastBoard = std::move(board);
        }
    }
    if (game.isOver()) {
        out << game.tick() << ' ' << wordFor(game.outcome()) << '\n';
    }
    out << game.tick() << " end score " << game.tally().score << '\n';
}

std::string_view wordFor(Outcome outcome)
{
    if (outcome == Outcome::Open) {
        return "open";
    }
    return outcome == Outcome::Won ? "won" : "lost";
}

} // namespace chainfall
