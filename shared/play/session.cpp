#include "play/session.h"

#include <algorithm>

namespace chainfall {

std::optional<Session> Session::restored(const Game& start, const Stretch& played,
                                         const std::vector<Stretch>& undone, Undo undo)
{
    const auto upToLastMove = [](const Stretch& stretch) {
        return Stretch{stretch.moves,
                       stretch.moves.empty() ? 0 : stretch.moves.back().tick.value_or(0)};
    };
    Session session(start);
    session.follow(upToLastMove(played), undo);
    // On a clock, play may have gone on past the tick of the first move that was undone.
    Game afterLastMove = session.game();
    session.follow({{}, played.tick}, undo);
    if (session.played() != played) {
        return std::nullopt;
    }
    for (const Stretch& stretch : undone) {
        Session ahead(afterLastMove);
        ahead.follow(upToLastMove(stretch), Undo::None);
        afterLastMove = ahead.game();
        ahead.follow({{}, stretch.tick}, Undo::None);
        if (ahead.played() != stretch || stretch.moves.empty()) {
            return std::nullopt;
        }
        session.redoPoints_.push_back({ahead.game(), stretch.moves});
    }
    std::ranges::reverse(session.redoPoints_);
    return session;
}

std::vector<Stretch> Session::undone() const
{
    std::vector<Stretch> stretches;
    stretches.reserve(redoPoints_.size());
    for (const RedoPoint& point : redoPoints_) {
        stretches.push_back({point.moves, point.game.tick()});
    }
    std::ranges::reverse(stretches);
    return stretches;
}

bool Session::isInProgress() const
{
    const bool hasRun = game_.tick() > 0 && runsOnClock(game_.level());
    return !game_.isOver() && (!moves_.empty() || canRedo() || hasRun);
}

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
        const bool isShown = isDemonstrating();
        const auto countBefore = static_cast<int>(moves_.size());
        const Events events = isShown ? tickDemonstration() : advance(input);
        if (std::ssize(moves_) > countBefore && shownFrom_.value_or(countBefore) >= countBefore) {
            shownFrom_ = isShown ? std::optional(countBefore) : std::nullopt;
        }
        return events;
    }
    stopDemonstration();
    game_.dropHeldSwap();
    return aftermath_.tick(game_);
}

std::optional<int> Session::shownFrom() const
{
    return shownFrom_ && *shownFrom_ < std::ssize(moves_) ? shownFrom_ : std::nullopt;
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

bool Session::isAboutToWin() const
{
    Session ahead(game_);
    ahead.settle();
    return !game_.isOver() && ahead.game().outcome() == Outcome::Won;
}

void Session::settle()
{
    stopDemonstration();
    while (!game_.isOver() && !game_.ready() && game_.tick() < latestTick) {
        advance({});
    }
}

void Session::undo()
{
    if (!canUndo()) {
        return;
    }
    stopEverything();
    const UndoPoint& point = undoPoints_.back();
    const auto firstUndone = moves_.begin() + static_cast<std::ptrdiff_t>(point.moveCount);
    redoPoints_.push_back({game_, {firstUndone, moves_.end()}});
    game_ = point.game;
    moves_.erase(firstUndone, moves_.end());
    undoPoints_.pop_back();
}

void Session::redo()
{
    if (!canRedo()) {
        return;
    }
    stopEverything();
    undoPoints_.push_back({game_, moves_.size()});
    const RedoPoint& point = redoPoints_.back();
    game_ = point.game;
    moves_.insert(moves_.end(), point.moves.begin(), point.moves.end());
    redoPoints_.pop_back();
}

void Session::rewindTo(int tick)
{
    const Stretch earlier{moves_, tick};
    *this = Session(start_);
    follow(earlier, Undo::Kept);
}

/// Plays to the stretch's tick, with as many of its moves as come by then.
void Session::follow(const Stretch& stretch, Undo undo)
{
    for (Script script(stretch.moves); game_.tick() < stretch.tick && !game_.isOver();) {
        game_.skipIdleTicks(
            std::min(script.ticksUntilNext(game_), stretch.tick - game_.tick() - 1));
        advance(script.next(game_));
        if (undo == Undo::None) {
            forgetUndoPoints();
        }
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
    const Events events = game_.step(input);
    if (events.swapped) {
        undoPoints_.push_back({*before, moves_.size()});
        redoPoints_.clear();
        moves_.push_back({events.swapped, game().tick()});
    }
    if (input.raise && game().level().rise && game().tick() > tickBefore) {
        redoPoints_.clear();
        moves_.push_back({std::nullopt, game().tick()});
    }
    return events;
}

/// Before a swap on a settled board, the game stands still for a moment. That changes no timing.
Events Session::tickDemonstration()
{
    constexpr int pauseBeforeSwap = 40;
    Script script = *script_;
    Game game = game_;
    const Input input = script.next(game);
    if (input.swap && game_.settled() && ++waited_ < pauseBeforeSwap) {
        announced_ = input.swap;
        return {};
    }
    waited_ = 0;
    announced_.reset();
    game_ = game;
    script_ = script.finished() ? std::nullopt : std::optional(script);
    return advance(input);
}

void Session::stopDemonstration()
{
    script_.reset();
    announced_.reset();
    waited_ = 0;
}

void Session::stopEverything()
{
    stopDemonstration();
    aftermath_ = {};
    game_.dropHeldSwap();
}

} // namespace chainfall
