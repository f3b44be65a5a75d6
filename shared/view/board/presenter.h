#pragma once

#include "view/board/frame.h"
#include "view/board/voice.h"

namespace chainfall {

/// Makes one board seen and heard, whoever plays it and wherever it is shown. It is told of each
/// tick, and gives the frames to draw.
class Presenter {
public:
    enum class Heard { Nothing, Board, BoardAndHands };

    Presenter(Game game, Heard heard) : game_(std::move(game)), heard_(heard) { }

    const Game& game() const { return game_; }
    const Effects& effects() const { return effects_; }
    const Pointing& pointing() const { return pointing_; }
    const Highlight& highlight() const { return highlight_; }
    Frame frame() const { return {game_, effects_, pointing_, highlight_, fraction_, concealed_}; }

    /// Shows the game one tick on, or the same game with its effects one tick older.
    void advance(const Game& game, const Events& events);
    /// A further tick within the same one of the clock's: the effects grow no older.
    void follow(const Game& game, const Events& events);
    /// Shows another position, into which nothing carries over.
    void jumpTo(const Game& game);
    void celebrate() { effects_.celebrate(shownAreaOf(game_.level())); }
    /// From where the board stands, if it is heard.
    void play(Sound sound) const;

    void setHeard(Heard heard) { heard_ = heard; }
    /// From -1 for a board on the left to 1 for one on the right. It holds from the next jump on.
    void setPan(float pan) { pan_ = pan; }
    void setPointing(const Pointing& pointing) { pointing_ = pointing; }
    void setHighlight(const Highlight& highlight) { highlight_ = highlight; }
    void setConcealed(bool concealed) { concealed_ = concealed; }
    /// How much of the next tick has passed.
    void setFraction(qreal fraction) { fraction_ = fraction; }

private:
    void present(const Game& game, const Events& events);

    Game game_;
    Effects effects_;
    Voice voice_;
    Heard heard_;
    float pan_ = 0;
    Pointing pointing_;
    Highlight highlight_;
    qreal fraction_ = 1;
    bool concealed_ = false;
};

} // namespace chainfall
