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

    virtual void playDaily(QDate day);
    void playEndless(int difficulty);
    bool isPreparing() const { return generator_.isBusy(); }

signals:
    /// The puzzle has been made, and is on the board.
    void presented();

protected:
    std::optional<SavedGame> snapshot() const override;

private:
    using Make = std::function<std::optional<Level>(const solver::Budget&)>;

    /// What a puzzle is played as.
    struct Billing {
        Heading heading;
        SaveSlot slot;
        std::optional<LevelKey> key = {};
    };

    Billing billingInRun() const;
    void playNextOfRun();
    void prepare(const Billing& billing, const std::optional<SavedGame>& saved, Make make);
    void present(const Billing& billing, const Level& level, const std::optional<SavedGame>& saved);

    Worker generator_;
    std::optional<int> difficulty_; ///< Of the endless run, if it is one.
    int number_ = 1;
};

} // namespace chainfall::game
