#include "editor/playtest/test_view.h"

#include "model/position.h"
#include "model/validate.h"
#include "view/wording.h"

namespace chainfall::editor {
namespace {

Moves withoutTicks(Moves moves)
{
    for (Move& move : moves) {
        move.tick.reset();
    }
    return moves;
}

} // namespace

TestView::TestView(Document& document, Clock& clock, QWidget* parent)
    : PlayView(clock, parent)
    , document_(document)
    , keep_(makeAction(this, "keep", tr("Keep as solution"), {Qt::Key_K}))
    , slow_(makeAction(this, "slow", tr("Slow motion"), {Qt::Key_S}))
    , leave_(makeAction(this, "leave", tr("Back to editing"), {Qt::Key_Escape}))
{
    constexpr int slowness = 5;
    QAction* step = makeAction(this, "step", tr("Step a tick"), {Qt::Key_T, Qt::Key_Period});
    QAction* back = makeAction(this, "rewind", tr("Rewind"), {Qt::Key_W, Qt::Key_Comma});
    QAction* snapshot = makeAction(this, "snapshot", tr("New level from here"), {Qt::Key_L});
    slow_->setCheckable(true);
    step->setAutoRepeat(true);
    back->setAutoRepeat(true);
    setPauseShown(false); // The board stays in view, to be studied tick by tick.
    connect(step, &QAction::triggered, this, &PlayView::stepOneTick);
    connect(back, &QAction::triggered, this,
            [this] { rewind(slow_->isChecked() ? 1 : ticksPerSecond / 4); });
    connect(slow_, &QAction::toggled, this,
            [this](bool slow) { setSlowness(slow ? slowness : 1); });
    connect(snapshot, &QAction::triggered, this, &TestView::makeLevel);
    connect(keep_, &QAction::triggered, this, &TestView::keepSolution);
    connect(leave_, &QAction::triggered, this, &TestView::left);
    for (const auto signal : {&PlayView::ticked, &PlayView::positionChanged}) {
        connect(this, signal, this, &TestView::showTick);
    }
    const Actions& play = playActions();
    setButtons(
        {play.undo, play.redo, play.restart, play.pause, step, back, slow_, snapshot, leave_});
}

void TestView::testCurrentLevel()
{
    slow_->setChecked(false);
    play(document_.level(), {tr("Test play"), titleOf(document_.level(), document_.current())});
    setFocus();
}

void TestView::watch(const Moves& moves)
{
    Level level = document_.level();
    if (level.limits.moves) {
        level.limits.moves = std::max(*level.limits.moves, swapCount(moves));
    }
    play(level, {tr("Solution"), titleOf(level, document_.current())});
    demonstrate(moves);
}

void TestView::showTick()
{
    keep_->setEnabled(game().outcome() == Outcome::Won
                      && game().level().limits == document_.level().limits);
    statusPanel().setExtraReadings({{tr("Tick"), QString::number(game().tick())}});
    statusPanel().follow(game());
}

Message TestView::resultMessage() const
{
    Message message = PlayView::resultMessage();
    if (game().outcome() == Outcome::Won) {
        message.choices = {leave_, keep_, playActions().restart};
    }
    return message;
}

/// Where swaps wait for a settled board and time plays no part, the ticks say nothing, and would
/// only go stale with the next change of tempo.
void TestView::keepSolution()
{
    document_.editLevel(tr("Keep solution"), [this](Level& level) {
        if (dependsOnChance(level)) {
            level.seed = game().seed();
        }
        const bool timingMatters = level.swaps == Swaps::Live || runsOnClock(level);
        level.solution = timingMatters ? session().moves() : withoutTicks(session().moves());
    });
    emit left();
    emit reported(tr("Your win is now the level's solution."));
}

void TestView::makeLevel()
{
    Level level = levelFromPosition(game());
    level.title = tr("%1, later")
                      .arg(titleOf(level, document_.current()))
                      .left(ranges::textLength.high)
                      .toStdString();
    emit left();
    document_.insert(tr("New level from play"), document_.current() + 1,
                     {entryOf(std::move(level))});
}

} // namespace chainfall::editor
