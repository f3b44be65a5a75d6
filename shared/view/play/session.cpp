#include "view/play/session.h"

namespace chainfall {

std::vector<Game> Session::history() const
{
    std::vector<Game> games;
    games.reserve(undoPoints_.size() + 1);
    for (const UndoPoint& point : undoPoints_) {
        games.push_back(point.game);
    }
    games.push_back(game());
    return games;
}

Events Session::tick(const Input& input)
{
    if (!game().isOver()) {
        return script_ ? tickDemonstration() : advance(input);
    }
    if (!aftermath_) {
        stopEverything();
        aftermath_ = game();
    }
    return aftermath_->windDown();
}

bool Session::isMoving() const
{
    if (game().isOver()) {
        return !shown().settled();
    }
    if (game().waitsForInput()) {
        return isDemonstrating();
    }
    return isDemonstrating() || !game().ready() || game().tick() == 0
           || runsOnClock(game().level());
}

void Session::undo()
{
    if (!canUndo()) {
        return;
    }
    stopEverything();
    redoPoints_.push_back(now_);
    now_.game = undoPoints_.back().game;
    now_.moves.resize(undoPoints_.back().moveCount);
    undoPoints_.pop_back();
}

void Session::redo()
{
    if (!canRedo()) {
        return;
    }
    stopEverything();
    undoPoints_.push_back({now_.game, now_.moves.size()});
    now_ = std::move(redoPoints_.back());
    redoPoints_.pop_back();
}

void Session::rewindTo(int tick)
{
    Script script(now_.moves);
    *this = Session(start_);
    while (game().tick() < tick && !game().isOver()) {
        advance(script.next(now_.game));
    }
}

void Session::demonstrate(const Moves& moves)
{
    stopEverything();
    script_.emplace(moves);
}

Events Session::advance(const Input& input)
{
    std::optional<Game> before;
    if (input.swap || game().heldSwap()) {
        before = game();
        before->dropHeldSwap();
    }
    const int tickBefore = game().tick();
    const Events events = now_.game.step(input);
    if (events.swapped) {
        undoPoints_.push_back({*before, now_.moves.size()});
        redoPoints_.clear();
        now_.moves.push_back({events.swapped, game().tick()});
    }
    if (input.raise && game().level().rise && game().tick() > tickBefore) {
        redoPoints_.clear();
        now_.moves.push_back({std::nullopt, game().tick()});
    }
    return events;
}

/// Before a swap on a settled board, the game stands still for a moment. That changes no timing.
Events Session::tickDemonstration()
{
    constexpr int pauseBeforeSwap = 40;
    Script script = *script_;
    Game game = now_.game;
    const Input input = script.next(game);
    if (input.swap && now_.game.settled() && ++waited_ < pauseBeforeSwap) {
        announced_ = input.swap;
        return {};
    }
    waited_ = 0;
    announced_.reset();
    now_.game = game;
    script_ = script.finished() ? std::nullopt : std::optional(script);
    return advance(input);
}

void Session::stopEverything()
{
    aftermath_.reset();
    script_.reset();
    announced_.reset();
    waited_ = 0;
    now_.game.dropHeldSwap();
}

} // namespace chainfall
