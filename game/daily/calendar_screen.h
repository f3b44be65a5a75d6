#pragma once

#include "game/daily/day_button.h"
#include "game/data/player_data.h"
#include "game/widgets/menu_screen.h"

#include <QTimer>

namespace chainfall::game {

/// A month of daily puzzles, beside the streak and the result of the selected day.
class CalendarScreen : public MenuScreen {
    Q_OBJECT

public:
    CalendarScreen(PlayerData& player, QDate selected);

    QDate selected() const { return selected_; }
    const DailyHistory& history() const { return history_; }

signals:
    /// Never a day that has not come.
    void chosen(QDate day);

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;
    bool event(QEvent* event) override;

private:
    Button* addMonthButton(const char* name, int months, const QList<QKeySequence>& keys,
                           PadButton button);
    /// Turns to the day's month, and gives the day the focus.
    void turnTo(QDate day);
    void select(QDate day);
    void play();
    void followDate();
    QDate dayOfMonth(int index) const { return {selected_.year(), selected_.month(), index + 1}; }
    QRectF cellOf(QDate day) const;
    void paintStreaks(QPainter& painter) const;

    PlayerData& player_;
    DailyHistory history_;
    QSet<QString> savedSlots_;
    QDate selected_;
    QList<DayButton*> days_;
    Button* earlier_;
    Button* later_;
    Action* play_;
    Action* copy_;
    Button* playButton_;
    Button* copyButton_;
    QTimer dateWatch_;
    QRectF month_;
    QRectF streakCard_;
    QRectF dayCard_;
};

} // namespace chainfall::game
