#include "game/daily/calendar_screen.h"

#include "game/daily/copy_action.h"
#include "game/daily/daily_cards.h"
#include "game/daily/daily_wording.h"
#include "game/data/time_source.h"

#include <QEvent>
#include <QLocale>

namespace chainfall::game {
namespace {

constexpr int daysInWeek = 7;
constexpr int mostDaysInMonth = 31;
constexpr qreal monthHeadHeight = 88;
constexpr qreal dayButtonsHeight = 124;

int columnOfWeekday(int weekday)
{
    return (weekday - QLocale().firstDayOfWeek() + daysInWeek) % daysInWeek;
}

} // namespace

CalendarScreen::CalendarScreen(PlayerData& player, QDate selected)
    : MenuScreen(tr("Daily puzzle"), tr("A new one every day, and every past day is still open."))
    , player_(player)
    , history_(player.daily, player.progress, timeSource().today())
    , savedSlots_(player.saves.filledSlots())
    , earlier_(addMonthButton("earlier", -1, {Qt::Key_Q, Qt::Key_PageUp}, PadButton::LeftShoulder))
    , later_(addMonthButton("later", 1, {Qt::Key_E, Qt::Key_PageDown}, PadButton::RightShoulder))
    , play_(makeAction(this, "playDay", {}))
    , copy_(
          makeCopyAction(this, [this] { return DailyWording::resultToShare(history_, selected_); }))
    , playButton_(new Button(play_, this, Button::Look::Primary))
    , copyButton_(new Button(copy_, this))
{
    copy_->setPadButton(PadButton::Y);
    copyButton_->centerText();
    copyButton_->setFocusPolicy(Qt::NoFocus); // The way to it would select another day.
    for (int index = 0; index < mostDaysInMonth; ++index) {
        auto* button = new DayButton(this);
        connect(button, &DayButton::focused, this, [this, button] { select(button->day()); });
        connect(button, &DayButton::chosen, this, [this, button] {
            select(button->day());
            play();
        });
        days_ << button;
    }
    connect(play_, &QAction::triggered, this, &CalendarScreen::play);
    dateWatch_.callOnTimeout(this, &CalendarScreen::followDate);
    dateWatch_.start(std::chrono::seconds(20));
    turnTo(selected);
}

Button* CalendarScreen::addMonthButton(const char* name, int months,
                                       const QList<QKeySequence>& keys, PadButton button)
{
    Action* action = makeAction(this, name, months < 0 ? tr("Earlier") : tr("Later"), keys);
    action->setPadButton(button);
    action->setSound(Sound::Swap);
    auto* pressable = new Button(action, this);
    connect(action, &QAction::triggered, this, [this, months, pressable] {
        const bool keepsFocus = pressable->hasFocus();
        turnTo(selected_.addMonths(months));
        if (keepsFocus && pressable->isEnabled()) {
            pressable->setFocus();
        }
    });
    return pressable;
}

void CalendarScreen::turnTo(QDate day)
{
    const QDate wanted = std::min(day, history_.today());
    // A day that loses the focus by being hidden would pass it, and the selection, to another.
    earlier_->setFocus();
    selected_ = wanted;
    for (int index = 0; index < mostDaysInMonth; ++index) {
        const QDate date = dayOfMonth(index);
        days_[index]->setVisible(date.isValid());
        if (date.isValid()) {
            days_[index]->setDay(date, history_,
                                 savedSlots_.contains(SaveSlot::ofDaily(date).name()));
        }
    }
    findChild<Action*>(later_->objectName())
        ->setEnabled(dayOfMonth(0).addMonths(1) <= history_.today());
    select(wanted);
    setFocus();
    relayout();
}

void CalendarScreen::select(QDate day)
{
    selected_ = day;
    for (int index = 0; index < mostDaysInMonth; ++index) {
        days_[index]->setSelected(index + 1 == day.day());
    }
    setFocusProxy(days_[day.day() - 1]);
    const bool isSolved = history_.markOf(day) != Mark::None;
    const bool isSaved = savedSlots_.contains(SaveSlot::ofDaily(day).name());
    play_->setText(isSaved ? tr("Continue") : isSolved ? tr("Play again") : tr("Play"));
    copy_->setEnabled(isSolved);
    updatePart(dayCard_);
}

void CalendarScreen::play()
{
    const QDate wanted = selected_;
    followDate();
    if (wanted <= history_.today()) {
        emit chosen(wanted);
    }
}

void CalendarScreen::followDate()
{
    if (const QDate today = timeSource().today(); today != history_.today()) {
        QWidget* focused = window()->focusWidget();
        history_ = DailyHistory(player_.daily, player_.progress, today);
        turnTo(selected_);
        if (focused && !isAncestorOf(focused)) {
            focused->setFocus(); // A notice keeps it.
        }
    }
}

bool CalendarScreen::event(QEvent* event)
{
    if (event->type() == QEvent::WindowActivate) {
        followDate();
    }
    return MenuScreen::event(event);
}

QRectF CalendarScreen::cellOf(QDate day) const
{
    const int first = columnOfWeekday(dayOfMonth(0).dayOfWeek());
    const int weeks = (first + day.daysInMonth() + daysInWeek - 1) / daysInWeek;
    const int week = (first + day.day() - 1) / daysInWeek;
    const QSizeF cell(month_.width() / daysInWeek,
                      (month_.height() - monthHeadHeight) / std::max(weeks, 5));
    return {month_.topLeft()
                + QPointF(columnOfWeekday(day.dayOfWeek()) * cell.width(),
                          monthHeadHeight + week * cell.height()),
            cell};
}

/// The cards stand beside the month, or under it if the window is upright.
void CalendarScreen::layOutBody(const Page& page, const QRectF& body)
{
    constexpr qreal dayHeight = 300;
    if (body.height() >= 780) {
        month_ = {body.topLeft(),
                  QSizeF(body.width(), std::min(640.0, body.height() - dayHeight - 24))};
        const QRectF below(body.left(), month_.bottom() + 16, body.width(), dayHeight);
        streakCard_ = halfOf(below, 0);
        dayCard_ = halfOf(below, 1);
    } else {
        const qreal side = std::min(310.0, body.width() * 0.34);
        const qreal height = std::min(body.height() - 8, 600.0);
        month_ = {body.topLeft(), QSizeF(body.width() - side - 20, height)};
        streakCard_ = {body.right() - side, body.top(), side, height - dayHeight - 19};
        dayCard_ = {streakCard_.left(), streakCard_.bottom() + 14, side, dayHeight};
    }
    const QSizeF turn(std::min(164.0, month_.width() * 0.29), 44);
    page.place(*earlier_, {month_.topLeft() + QPointF(5, 0), turn});
    page.place(*later_, {month_.topRight() - QPointF(turn.width() + 5, 0), turn});
    for (int index = 0; index < selected_.daysInMonth(); ++index) {
        page.place(*days_[index], cellOf(dayOfMonth(index)));
    }
    const QRectF button(dayCard_.left() + 16, dayCard_.bottom() - dayButtonsHeight + 10,
                        dayCard_.width() - 32, 46);
    page.place(*playButton_, button);
    page.place(*copyButton_, button.translated(0, 52));
}

void CalendarScreen::paintPage(QPainter& painter, const Page& page)
{
    MenuScreen::paintPage(painter, page);
    const QLocale locale;
    const qreal beside = earlier_->width() / page.unit + 12;
    //: A month's name and a year.
    const QString name = tr("%1 %2").arg(locale.standaloneMonthName(selected_.month()),
                                         QString::number(selected_.year()));
    drawLine(painter, {month_.left() + beside, month_.top(), month_.width() - 2 * beside, 44}, name,
             {26, QFont::Bold, theme().text, Qt::AlignCenter});
    const qreal width = month_.width() / daysInWeek;
    for (int weekday = 1; weekday <= daysInWeek; ++weekday) {
        drawLine(painter,
                 {month_.left() + columnOfWeekday(weekday) * width, month_.top() + 60, width, 24},
                 locale.standaloneDayName(weekday, QLocale::ShortFormat),
                 TextStyle::caption(Qt::AlignCenter));
    }
    paintStreaks(painter);
    paintStreakCard(painter, streakCard_, history_);
    drawCard(painter, dayCard_);
    paintDayCard(painter, dayCard_.adjusted(0, 0, 0, -dayButtonsHeight), history_, selected_);
}

/// A link joins each day of a streak to the next.
void CalendarScreen::paintStreaks(QPainter& painter) const
{
    for (int index = 0; index < selected_.daysInMonth(); ++index) {
        const QDate day = dayOfMonth(index);
        const QRectF cell = cellOf(day);
        for (const int side : {-1, 1}) {
            if (history_.countsForStreak(day) && history_.countsForStreak(day.addDays(side))) {
                const qreal left = side < 0 ? cell.left() - 1 : cell.right() - 9;
                fillRounded(painter, {left, cell.center().y() - 6, 10, 12}, 1, theme().gold);
            }
        }
    }
}

} // namespace chainfall::game
