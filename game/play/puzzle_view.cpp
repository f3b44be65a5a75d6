#include "game/play/puzzle_view.h"

#include "game/data/pack_scenery.h"
#include "game/data/time_source.h"
#include "game/modes/gesture.h"
#include "game/play/results.h"
#include "play/pace.h"

#include <QPointer>

namespace chainfall::game {

PuzzleView::PuzzleView(const Needs& needs)
    : PlayView(needs.clock)
    , needs_(needs)
    , hinter_(*this)
    , cue_(*this, hinter_)
    , autosave_(*this, needs.player.saves, [this] { return snapshot(); })
    , confetti_(needs.clock, this)
    , next_(makeAction(this, "next", tr("Next level"), Command::Next))
    , previous_(makeAction(this, "previous", tr("Previous level")))
    , slow_(makeAction(this, "slow", tr("Slow motion")))
    , menu_(makeLeaveAction(this, tr("Menu")))
{
    previous_->setSpareKey(Qt::Key_B, PadButton::LeftTrigger);
    previous_->setVisible(false);
    slow_->setSpareKey(Qt::Key_T, PadButton::LeftStick);
    slow_->setCheckable(true);
    const Actions& play = playActions();
    setButtons({play.undo, play.redo, play.restart, hinter_.action(), slow_, play.pause, previous_,
                next_, menu_});
    setWayOut(menu_);
    connect(menu_, &QAction::triggered, this, &PuzzleView::askToLeave);
    connect(slow_, &QAction::toggled, this, &PuzzleView::setSlow);
    connect(&hinter_, &Hinter::helped, this, &PuzzleView::rememberHint);
    connect(this, &PlayView::undone, this, [this] { attempt_.noteUndo(); });
    connect(this, &PlayView::positionChanged, this, &PuzzleView::followPosition);
    connect(this, &PlayView::ended, this, &PuzzleView::noteEnd);
    connect(this, &PlayView::resultShown, this, &PuzzleView::celebrate);
}

void PuzzleView::restart()
{
    finishWin();
    beginAttempt(win().rule);
    PlayView::restart();
    showStarRule();
}

void PuzzleView::finish()
{
    finishWin();
    if (remembersHint()) {
        rememberHint(); // The level's rest begins now.
    }
    autosave_.finish();
}

void PuzzleView::playPuzzle(const Level& level, const Heading& heading,
                            const std::optional<LevelKey>& key)
{
    finish();
    autosave_.keepIn(std::nullopt);
    key_ = key;
    hinter_.forget();
    slow_->setChecked(false);
    slow_->setVisible(timeCounts(level) && !isEmpty(level.goal));
    beginAttempt(starRuleOf(level));
    if (key) {
        setScenery(sceneryOfPack(key->pack));
    }
    play(level, heading);
    showStarRule();
    relayout();
    if (runsOnClock(level) && !game().waitsForInput()) {
        holdUntilInput(); // There is a goal to read first.
    }
}

void PuzzleView::awaitPuzzle(const Heading& heading)
{
    Level empty;
    empty.board = Grid();
    playPuzzle(empty, {heading.caption, heading.title, tr("Making a puzzle…")}, std::nullopt);
    hintAction()->setEnabled(false);
    next_->setEnabled(false);
}

void PuzzleView::noteNoPuzzle(const QString& cause)
{
    next_->setEnabled(true);
    goalPanel().setNote(tr("No puzzle could be made: %1.").arg(cause));
}

SavedGame PuzzleView::snapshotOrStart() const
{
    std::optional<SavedGame> saved = attempt_.saved(session());
    return saved ? std::move(*saved) : savedGameOf(Session(Game(game().level(), game().seed())));
}

void PuzzleView::keepIn(const SaveSlot& slot, const std::optional<SavedGame>& saved)
{
    if (auto session =
            saved ? player().saves.restore(slot, *saved, game().level(), Session::Undo::Kept)
                  : std::nullopt;
        session && session->isInProgress()) {
        attempt_.resume(*saved);
        resume(std::move(*session));
        goalPanel().setNote(tr("You are back where you left off. Restart begins afresh."));
        showStarRule();
    }
    autosave_.keepIn(slot);
}

bool PuzzleView::remembersHint() const
{
    return key_ && player().progress.remembersHint(*key_, timeSource().utc());
}

/// Of earlier attempts, only a hint counts against this one.
void PuzzleView::beginAttempt(StarRule rule)
{
    ++endings_;
    attempt_ = Attempt(rule, hinter_.hasHelped() || remembersHint());
}

void PuzzleView::setSlow(bool slow)
{
    constexpr int slowness = 4;
    setSlowness(slow ? slowness : 1);
    cue_.setWanted(slow);
    attempt_.follow(session(), slow);
}

void PuzzleView::rememberHint()
{
    attempt_.noteHint(session());
    if (key_) {
        player().progress.noteHint(*key_, timeSource().utc());
    }
    showStarRule();
}

void PuzzleView::showStarRule()
{
    if (!key_ || isEmpty(game().level().goal)) {
        return goalPanel().setStarText({});
    }
    if (!win().hadHint || player().progress.markOf(*key_) == Mark::Starred) {
        return goalPanel().setStarText(win().rule.text());
    }
    goalPanel().setStarText(remembersHint() ? tr("After a hint, try again in a day")
                                            : tr("Restart to play for the star"));
}

void PuzzleView::followPosition()
{
    attempt_.follow(session(), slow_->isChecked());
    if (session().moves().empty() && game().tally().rows == 0 && game().level().gesture) {
        setHighlight({.gesture = openingGestureOf(game())});
    }
    const bool showsPar = win().rule.kind == StarRule::Kind::Par;
    const QString made = tr("%1 / %2").arg(game().tally().moves).arg(win().rule.par);
    statusPanel().setExtraReadings(showsPar ? QList<Reading>{{tr("Par"), made}} : QList<Reading>());
    statusPanel().follow(game());
}

void PuzzleView::noteEnd()
{
    attempt_.follow(session(), slow_->isChecked());
    ++endings_;
    if (recordsReplays_ && !win().wasShown) {
        player().replays.record(replayOf(game(), session().moves()), goalPanel().heading().title);
    }
    if (game().outcome() == Outcome::Won && key_ && win().mark() != Mark::None) {
        player().progress.record(*key_, win().mark(), win().moves);
    }
    if (game().outcome() == Outcome::Won && win().needsSearch()) {
        judge();
    }
    autosave_.save();
}

void PuzzleView::judge()
{
    needs_.starJudge.enqueue(
        [level = game().level(), win = win()](const Worker::Cancelled& cancelled) {
            constexpr std::chrono::seconds patience{8};
            Win judged = win;
            judged.length =
                solver::shortnessOf(level, win.moves, {.time = patience, .cancelled = &cancelled});
            return judged;
        },
        [view = QPointer(this), ending = endings_, &progress = player().progress,
         key = key_](const Win& judged) {
            if (judged.hasStar() && key) {
                progress.record(*key, judged.mark(), judged.moves);
            }
            if (view && view->endings_ == ending) {
                view->noteJudged(judged);
            }
        });
}

void PuzzleView::noteJudged(const Win& win)
{
    attempt_.setLength(win.length);
    if (game().outcome() == Outcome::Won && !banner().isHidden()) {
        showResult();
        soundStar();
    }
}

void PuzzleView::celebrate()
{
    if (game().outcome() != Outcome::Won) {
        return;
    }
    soundStar();
    if (sizeOfWin() == Win::Size::Large) {
        speaker().play({Sound::Fanfare});
        confetti_.shower();
    } else if (sizeOfWin() == Win::Size::Medium) {
        confetti_.sprinkle();
    }
    raiseBanner();
}

void PuzzleView::soundStar() const
{
    if (win().hasStar()) {
        speaker().play({Sound::Star});
    }
}

Message PuzzleView::resultMessage() const
{
    Message message = PlayView::resultMessage();
    if (game().level().rise) {
        message.figures = figuresOf(game());
    }
    if (game().outcome() != Outcome::Won) {
        return message;
    }
    message.starred = win().hasStar();
    message.text = win().text();
    message.choices = {next_->isEnabled() && next_->isVisible() ? next_ : menu_,
                       playActions().restart};
    if (win().wasShown) {
        message.title = tr("The solution");
        message.tone = Message::Tone::Neutral;
        std::ranges::reverse(message.choices);
    }
    if (share_) {
        message.choices << share_;
    }
    return message;
}

} // namespace chainfall::game
