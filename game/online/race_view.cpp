#include "game/online/race_view.h"

#include "game/versus/round_result.h"
#include "view/wording.h"

#include <QLocale>

namespace chainfall::game {
namespace {

QString solvedText(int count)
{
    return QStringLiteral("%1 / %2").arg(count).arg(net::Race::puzzlesToWin);
}

} // namespace

RaceView::RaceView(Clock& clock, ReplayStore& replays, SharedMeeting meeting)
    : PlayView(clock)
    , replays_(replays)
    , meeting_(std::move(meeting))
    , prompts_(this, meeting_)
    , skip_(makeAction(this, "skip", tr("Leave for later"), Command::Next))
{
    playActions().pause->setVisible(false);
    setButtons({playActions().undo, playActions().restart, skip_, prompts_.leaveAction()});
    connect(skip_, &QAction::triggered, this, [this] {
        if (isRunning() && race().current() == shown_) {
            race().skip();
        }
        if (isRunning()) {
            present();
        }
    });
    connect(&prompts_, &MeetingPrompts::left, this, &Screen::left);
    connect(meeting_.get(), &Meeting::ticked, this, &RaceView::follow);
    connect(this, &PlayView::ended, this, &RaceView::noteEnd);
    // Once a puzzle is solved, its result, an undo and a restart all lead to the next.
    for (const auto signal : {&PlayView::resultShown, &PlayView::positionChanged}) {
        connect(this, signal, this, [this] {
            if (isRunning() && race().current() != shown_) {
                present();
            }
        });
    }
    present();
    showReadings();
}

bool RaceView::isRunning() const
{
    const net::Peer& peer = meeting_->peer();
    return !hasResult_ && peer.isPlaying() && !peer.channel().parting() && race().isRunning();
}

void RaceView::present()
{
    shown_ = race().current();
    play(race().puzzle(),
         {tr("Puzzle race"), tr("Puzzle %1 of %2").arg(shown_ + 1).arg(race().puzzleCount())});
}

void RaceView::noteEnd()
{
    if (game().outcome() == Outcome::Won && isRunning()) {
        race().solve(session().moves());
        replays_.record(replayOf(game(), session().moves()), tr("Puzzle race"));
    }
}

Message RaceView::resultMessage() const
{
    if (std::optional<Message> message = wantedBanner()) {
        return *message;
    }
    Message message = PlayView::resultMessage();
    message.choices << skip_;
    return message;
}

void RaceView::follow()
{
    if (!isVisible()) {
        return;
    }
    if (!hasResult_ && race().result() != DuelResult::Open) {
        announceResult();
    }
    showReadings();
    skip_->setEnabled(isRunning());
    playActions().restart->setEnabled(isRunning());
    const std::optional<Message> message = wantedBanner();
    if (message && !isShowing(banner(), *message)) {
        showBanner(*message);
    } else if (!message && ownsBanner_) {
        game().isOver() ? showResult() : hideBanner();
    }
    ownsBanner_ = message.has_value();
}

void RaceView::showReadings()
{
    const int own = race().solved(race().side());
    const int rival = race().solved(1 - race().side());
    if (std::exchange(rivalSolved_, rival) != rival) {
        speaker().play({Sound::Attack});
    }
    isTense_ = isRunning() && std::max(own, rival) == net::Race::puzzlesToWin - 1;
    statusPanel().setExtraReadings({{tr("Solved"), solvedText(own)},
                                    {meeting_->names()[1], solvedText(rival), rival > own},
                                    {Wording::tr("Time"), elapsedText(race().tick())},
                                    {Meeting::tr("Ping"), meeting_->pingText()}});
    statusPanel().follow(game());
    const QString outage = meeting_->outageText();
    const QString note = outage.isEmpty() ? tr("The first to solve five wins.") : outage;
    if (note != goalPanel().note()) {
        goalPanel().setNote(note);
    }
}

void RaceView::announceResult()
{
    const net::Peer& peer = meeting_->peer();
    const std::optional<int> winner = winnerOf(race().result());
    const bool isWon = winner == race().side();
    const auto figureOf = [&](int player) {
        const std::optional<int> finish = race().finish(player);
        const qreal seconds = static_cast<qreal>(finish.value_or(0)) / ticksPerSecond;
        return Figure{peer.nameOf(player), finish
                                               ? tr("%1 s").arg(QLocale().toString(seconds, 'f', 2))
                                               : solvedText(race().solved(player))};
    };
    hasResult_ = true;
    setUndoAllowed(false);
    speaker().play({isWon ? Sound::Fanfare : Sound::Lose});
    prompts_.setResult({.title = verdictText(winner, {peer.nameOf(0), peer.nameOf(1)}),
                        .tone = isWon ? Message::Tone::Good : Message::Tone::Neutral,
                        .starred = isWon,
                        .figures = {figureOf(race().side()), figureOf(1 - race().side())}});
}

std::optional<Message> RaceView::wantedBanner() const
{
    if (std::optional<Message> message = prompts_.wanted()) {
        return message;
    }
    if (race().countdown() > 0) {
        return Message{QString::number(secondsBegun(race().countdown())),
                       tr("The first to solve five wins.")};
    }
    if (!race().isRunning()) {
        return Message{tr("Finish!"),
                       MeetingPrompts::tr("Waiting for %1.").arg(meeting_->names()[1])};
    }
    return std::nullopt;
}

} // namespace chainfall::game
