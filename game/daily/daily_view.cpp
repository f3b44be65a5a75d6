#include "game/daily/daily_view.h"

#include "game/daily/copy_action.h"
#include "game/daily/daily_wording.h"
#include "game/data/time_source.h"

namespace chainfall::game {
namespace {

/// A lost game is saved with its last move undone.
bool wasLeftAtALoss(Session session)
{
    while (session.canRedo()) {
        session.redo();
    }
    session.settle();
    return session.game().outcome() == Outcome::Lost;
}

} // namespace

DailyView::DailyView(const Needs& needs)
    : FreshPuzzleView(needs)
    , copy_(makeCopyAction(this, [this] { return DailyWording::resultToShare(history(), day_); }))
{
    copy_->setSpareKey(Qt::Key_C, PadButton::RightStick);
    menuAction()->setText(tr("Calendar"));
    nextAction()->setText(tr("Another day"));
    connect(this, &FreshPuzzleView::presented, this, &DailyView::begin);
    connect(nextAction(), &QAction::triggered, this, [this] {
        finish();
        playDaily(history().openDayAfter(day_));
    });
    connect(this, &PlayView::positionChanged, this, &DailyView::followPosition);
    connect(this, &PlayView::ended, this, &DailyView::followEnd);
    connect(this, &PlayView::pausedOrResumed, this, &DailyView::followAttention);
}

DailyHistory DailyView::history() const
{
    return {player().daily, player().progress, timeSource().today()};
}

void DailyView::playDaily(QDate day)
{
    finish();
    isRecording_ = false;
    watchedSince_.reset();
    day_ = day;
    copy_->setEnabled(false);
    readings_.clear();
    FreshPuzzleView::playDaily(day);
}

void DailyView::begin()
{
    isRecording_ = history().markOf(day_) == Mark::None;
    isTryOpen_ = game().tally().moves > 0 && !wasLeftAtALoss(session());
    copy_->setEnabled(!isRecording_);
    if (!isRecording_ && !isTryOpen_) {
        goalPanel().setNote(tr("You have solved this one. Your first result stands."));
    }
    takeReadings();
    followAttention();
}

void DailyView::restart()
{
    FreshPuzzleView::restart();
    if (isTryOpen_) {
        noteFailure();
    }
}

void DailyView::finish()
{
    FreshPuzzleView::finish();
    note({});
}

void DailyView::followPosition()
{
    const int before = std::exchange(moves_, game().tally().moves);
    isTryOpen_ = isTryOpen_ || moves_ > before;
    showReadings();
}

void DailyView::followEnd()
{
    isRepeat_ = !isRecording_;
    if (game().outcome() != Outcome::Won) {
        return noteFailure();
    }
    if (win().wasShown) {
        note({.hadHint = true});
        return noteFailure();
    }
    note({.solvedOn = timeSource().today(), .hadHint = win().hadHint});
    isRecording_ = false;
    copy_->setEnabled(true);
    followAttention();
    takeReadings();
}

void DailyView::noteFailure()
{
    isTryOpen_ = false;
    note({.failures = 1});
    takeReadings();
}

void DailyView::followAttention()
{
    if (!isRecording_ || !isInView_ || isAway_ || isPaused()) {
        note({});
        watchedSince_.reset();
    } else if (!watchedSince_) {
        watchedSince_ = timeSource().now();
    }
}

void DailyView::note(DayRecord stint)
{
    if (watchedSince_) {
        stint.time = std::chrono::duration_cast<std::chrono::milliseconds>(timeSource().now()
                                                                           - *watchedSince_);
        *watchedSince_ += stint.time;
    }
    if (isRecording_ && stint != DayRecord{}) {
        player().daily.add(day_, stint);
    }
}

void DailyView::takeReadings()
{
    const DailyHistory days = history();
    readings_.clear();
    if (isRecording_) {
        readings_.append({tr("Try"), QString::number(days.recordOf(day_).tries())});
    }
    if (days.streak() > 0) {
        readings_.append({tr("Streak"), QString::number(days.streak())});
    }
    showReadings();
    relayout();
}

void DailyView::showReadings()
{
    statusPanel().setExtraReadings(readings_);
    statusPanel().follow(game());
}

QString DailyView::pauseText() const
{
    return isRecording_ ? tr("Your time is stopped.") : QString();
}

Message DailyView::resultMessage() const
{
    Message message = FreshPuzzleView::resultMessage();
    if (game().outcome() != Outcome::Won || win().wasShown) {
        return message;
    }
    const DailyHistory days = history();
    message.figures = DailyWording::figuresOf(days, day_);
    if (days.countsForStreak(day_) && days.isInTime(day_)) {
        message.figures.append({tr("Streak"), QString::number(days.streak())});
    }
    if (isRepeat_) {
        message.text += u'\n' + tr("Your first result stands.");
    }
    message.choices = {menuAction(), copy_, nextAction()};
    if (shareAction()) {
        message.choices << shareAction();
    }
    return message;
}

bool DailyView::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::Hide) {
        isInView_ = type == QEvent::Show;
        followAttention();
    } else if (type == QEvent::WindowActivate || type == QEvent::WindowDeactivate) {
        isAway_ = type == QEvent::WindowDeactivate;
        followAttention();
    }
    return FreshPuzzleView::event(event);
}

} // namespace chainfall::game
