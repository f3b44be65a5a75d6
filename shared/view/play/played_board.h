#pragma once

#include "play/session.h"
#include "view/board/presenter.h"

namespace chainfall {

/// A session between a player's hands and their eyes: it feeds it the controls' input, and shows
/// what comes of it at the pace that suits the level.
class PlayedBoard {
public:
    /// How much of the game one tick of the clock plays.
    enum class Stride {
        OneTick,
        Paced, ///< As the options say or, with the player ahead, in a hurry.
        ToRest, ///< All that moves, and every swap that waits.
    };
    struct News {
        bool hasShifted = false; ///< A swap was made, or a row has entered.
        bool hasMoved = false; ///< The player has swapped or raised.
    };

    explicit PlayedBoard(Session session);

    const Session& session() const { return session_; }
    Controls& controls() const { return *controls_; }
    Presenter& presenter() { return presenter_; }
    const Presenter& presenter() const { return presenter_; }
    Frame frame() const;
    /// Whether anything but the game itself needs ticks.
    bool isLively() const;
    /// Whether there is motion, or a swap to come, that need not be waited for.
    bool canSkip() const;

    void takeUp(Session session);
    /// Lets `change` take the session elsewhere. Nothing that was on its way carries over.
    void jump(const std::function<void(Session&)>& change);
    void demonstrate(const Moves& moves);
    void setKeepsUndo(bool keeps) { keepsUndo_ = keeps; }
    /// The player is ahead of the board, which hurries until it is at rest.
    void hurry() { isHurried_ = isHurried_ || isInMotion(); }

    /// It is told of every tick, with the game as it is then shown.
    using Watcher = std::function<void(const Events&, const Game&)>;
    void setWatcher(Watcher watcher) { watcher_ = std::move(watcher); }

    News advance(Stride stride);

private:
    const Game& game() const { return session_.game(); }
    bool isInMotion() const;
    double showingTime() const;
    Events step(Input input, News& news);
    bool stepFurther(News& news);

    Session session_;
    std::unique_ptr<Controls> controls_;
    Presenter presenter_;
    Watcher watcher_;
    double spareTime_ = 0; ///< In ticks of the clock.
    bool isHurried_ = false;
    bool keepsUndo_ = true;
};

} // namespace chainfall
