#pragma once

#include <QDate>
#include <QString>

#include <optional>
#include <vector>

namespace chainfall::game {

/// The puzzles that the player is to see again, at ever longer intervals.
struct ReviewQueue {
    /// Past this, the one that has waited longest makes way.
    static constexpr int mostItems = 200;

    struct Item {
        QString code; ///< The share code of its level.
        QDate due;
        int passes = 0; ///< Since it was last failed.
        int showings = 0;

        bool operator==(const Item&) const = default;
    };

    std::vector<Item> items;

    bool contains(const QString& code) const;
    /// Those that are due, the most overdue first.
    std::vector<Item> dueOn(QDate today) const;
    /// Invalid if it is empty.
    QDate nextDay() const;

    /// It is due at once.
    void add(const QString& code, QDate today);
    /// A failure brings it back tomorrow, and after its fourth pass in a row it is done with. A
    /// review that another copy of the game has counted already is ignored.
    void noteReview(const Item& shown, bool isSolved, QDate today);

    bool operator==(const ReviewQueue&) const = default;
};

} // namespace chainfall::game
