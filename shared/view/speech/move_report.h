#pragma once

#include "model/game.h"
#include "view/speech/speech.h"

namespace chainfall {

/// What has happened on a board over some ticks, gathered to be said in a few sentences.
class MoveReport {
public:
    /// `game` is as the tick left it.
    void note(const Events& events, const Game& game);

    bool isEmpty() const { return *this == MoveReport(); }
    /// It waits for the board to rest. In a well where time counts, a match cannot wait.
    bool isDue(const Game& game) const;
    /// Such as "Swapped c1 and d1. Cleared 3 red, 3 blue. Chain of 2."
    QString text() const;

    bool operator==(const MoveReport&) const = default;

private:
    void noteMatch(const Match& match, const Game& game);
    QStringList clearingParts() const;
    QStringList pieceParts() const;

    std::vector<Swap> swaps_;
    std::optional<Swap> refused_;
    ColorCounts cleared_;
    int chain_ = 0;
    int combo_ = 0;
    CellSet landed_;
    CellSet cracked_;
    CellSet unlocked_;
    CellSet wiped_;
    CellSet made_;
    bool acornsLeft_ = false;
    bool ivyGrew_ = false;
    bool slabBroke_ = false;
    bool slabLanded_ = false;
    bool rowEntered_ = false;
    bool shuffled_ = false;
};

/// Such as "c1 and d1".
QString spokenSwap(Swap swap);

} // namespace chainfall
