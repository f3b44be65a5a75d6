#pragma once

#include "game/play/puzzle_view.h"

#include <QDate>

namespace chainfall::game {

/// Plays puzzles that are generated on the spot: the daily one, or an endless run.
class FreshPuzzleView : public PuzzleView {
    Q_OBJECT

public:
    explicit FreshPuzzleView(const Needs& needs);

    static LevelKey keyOfDaily(QDate day);

    void playDaily(QDate day);
    void playEndless(int difficulty);
    bool isPreparing() const { return generator_.isBusy(); }

private:
    using Make = std::function<std::optional<Level>(const solver::Budget&)>;

    void prepare(const Heading& heading, const std::optional<LevelKey>& key, Make make);
    void playNextOfRun();

    Worker generator_;
    int difficulty_ = 1;
    int number_ = 0;
};

} // namespace chainfall::game
