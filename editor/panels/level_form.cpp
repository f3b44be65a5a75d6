#include "editor/panels/level_form.h"

#include "editor/edits/board_edits.h"
#include "view/wording.h"

namespace chainfall::editor {
namespace {

using Number = LevelBindings::Number;

bool isStack(const Level& level)
{
    return level.rules == RuleSet::Stack;
}

bool isCascade(const Level& level)
{
    return level.rules == RuleSet::Cascade;
}

bool rises(const Level& level)
{
    return level.rise.has_value();
}

bool hasSlabs(const Level& level)
{
    return !level.garbage.empty() || !level.attacks.empty();
}

bool getsNewBlocks(const Level& level)
{
    return isCascade(level) || rises(level) || hasSlabs(level);
}

bool hasRandomBlocks(const Level& level)
{
    return !level.board || (getsNewBlocks(level) && level.fill == Fill::Random);
}

template <typename Choice>
Form::Option option(Choice choice, const QString& text, std::function<bool()> applies = {})
{
    return {static_cast<int>(choice), text, std::move(applies)};
}

} // namespace

LevelForm::Test LevelForm::when(bool (*test)(const Level&)) const
{
    return [this, test] { return test(document_.level()); };
}

/// A binding to one member of the level, such as MEMBER(bool, goal.clearAll).
#define MEMBER(Value, path) bind_.member<Value>([](auto& level) -> auto& { return level.path; })

LevelForm::LevelForm(Document& document, QWidget* parent)
    : Form(parent)
    , document_(document)
    , bind_(document)
{
    addBasics();
    addGoal();
    addLimits();
    addStackRules();
    addRise();
    addCascadeRules();
    addChance();
    addRecord();
    connect(&document, &Document::currentChanged, this, [this] { showsCollect_ = false; });
    connect(&document, &Document::shownLevelChanged, this, [this] {
        setEnabled(!document_.entry()->isBroken());
        refresh();
    });
    refresh();
}

/// The other rules cannot hold everything, and the author must know what went.
Form::Binding<int> LevelForm::bindRules()
{
    const auto set = [this](int rules, const QString& name, Gesture gesture) {
        const Level before = document_.level();
        document_.editLevel(
            name, [rules](Level& level) { changeRules(level, static_cast<RuleSet>(rules)); },
            gesture);
        Level back = document_.level();
        changeRules(back, before.rules);
        if (back != before) {
            emit refused(tr("What these rules cannot hold was left out. Undo brings it back."));
        }
        return true;
    };
    return {[this] { return static_cast<int>(document_.level().rules); }, set};
}

void LevelForm::addBasics()
{
    addText({"title", tr("Title")}, bind_.text(&Level::title));
    addText(
        {"section", tr("Section"), tr("Neighbouring levels with the same section are grouped.")},
        bind_.text(&Level::section));
    addChoice({"rules", tr("Rules")},
              {option(RuleSet::Stack, tr("Stack")), option(RuleSet::Cascade, tr("Cascade"))},
              bindRules());
    addNumber({"limits.moves", tr("Move limit")}, {1, ranges::moves.high}, tr("None"),
              MEMBER(Number, limits.moves));
    const QList<Option> swaps{
        option(Swaps::Settled, tr("On a settled board"), when(isStack)),
        option(Swaps::Live, tr("While things move"), when(isStack)),
        option(Swaps::Matching, tr("Must line up three"), when(isCascade)),
        option(Swaps::Free, tr("Always stand"), when(isCascade)),
    };
    addChoice({"swaps", tr("Swaps")}, swaps, MEMBER(int, swaps));
}

void LevelForm::addGoal()
{
    const QString any = tr("Any");
    addHeading(tr("Goal"));
    addFlag({"goal.clearAll", tr("Clear every block"), tr("Stones and slabs may remain.")},
            MEMBER(bool, goal.clearAll));
    addFlag({"limits.oneChain", tr("All in one chain"),
             tr("Lost if the board settles after a match without the goal being met.")},
            MEMBER(bool, limits.oneChain));
    const Test garbageMatters = when([](const Level& level) {
        return hasSlabs(level) || level.goal.garbage != GarbageGoal::None;
    });
    addChoice({"goal.garbage", tr("Garbage"), {}, garbageMatters},
              {option(GarbageGoal::None, tr("May remain")),
               option(GarbageGoal::Cleared, tr("Clear it all")),
               option(GarbageGoal::Hit, tr("Hit it all"))},
              MEMBER(int, goal.garbage));
    addNumber({"goal.chain", tr("Chain of")}, ranges::chain, any, MEMBER(Number, goal.chain));
    addNumber({"goal.combo", tr("Combo of"), tr("Blocks in one match.")}, ranges::combo, any,
              MEMBER(Number, goal.combo));
    addNumber({"goal.score", tr("Score")}, ranges::amount, any, MEMBER(Number, goal.score));
    const Test rowsMatter = when([](const Level& level) { return level.rise || level.goal.rows; });
    addNumber({"goal.rows", tr("Rows risen"), {}, rowsMatter}, ranges::amount, any,
              MEMBER(Number, goal.rows));
    addNumber({"goal.survive", tr("Seconds to last")}, ranges::seconds, any,
              MEMBER(Number, goal.survive));
    addCollect();
}

/// Eight numbers that few levels use stay folded away until they are asked for.
void LevelForm::addCollect()
{
    static constexpr std::array names{"collect.R", "collect.G", "collect.B", "collect.Y",
                                      "collect.P", "collect.C", "collect.O", "collect.!"};
    const Test collects = [this] { return showsCollect_ || document_.level().goal.collect.any(); };
    addFlag({"goal.collect", tr("Collect colours")},
            {collects, [this](bool wanted, const QString& name, Gesture gesture) {
                 showsCollect_ = wanted;
                 document_.editLevel(
                     name, [](Level& level) { level.goal.collect = {}; }, gesture);
                 refresh();
                 return true;
             }});
    for (int index = 0; index < std::ssize(names); ++index) {
        const Color color = nthColor(index);
        addNumber({names[index], tr("Clear %1").arg(nameOf(color)), {}, collects}, ranges::amount,
                  tr("Any"), bind_.collected(color));
    }
}

void LevelForm::addLimits()
{
    addHeading(tr("Play"));
    addNumber({"limits.seconds", tr("Time limit"), tr("In seconds.")}, ranges::seconds, tr("None"),
              MEMBER(Number, limits.seconds));
}

void LevelForm::addStackRules()
{
    addNumber({"tempo", tr("Tempo"), tr("How fast blocks clear and fall."), when(isStack)},
              ranges::tempo, {}, MEMBER(Number, tempo));
    const QList<Option> starts{option(Start::Now, tr("At once")),
                               option(Start::Countdown, tr("After a countdown")),
                               option(Start::FirstInput, tr("On the first input")),
                               option(Start::FirstSwap, tr("On the first swap"))};
    addChoice({"start", tr("Start"), {}, when(isStack)}, starts, MEMBER(int, start));
    addChoice({"garbageBreak", tr("A slab breaks"), {}, when(hasSlabs)},
              {option(GarbageBreak::Whole, tr("Whole")),
               option(GarbageBreak::Row, tr("A row at a time"))},
              MEMBER(int, garbageBreak));
}

void LevelForm::addRise()
{
    addFlag({"rise", tr("The stack rises"), tr("Paint the rows that wait under the floor."),
             when(isStack)},
            bind_.rises());
    addNumber({"rise.speed", tr("First speed"), {}, when(rises)}, ranges::speed, tr("The tempo's"),
              MEMBER(Number, rise->speed));
    addNumber({"rise.stop", tr("Stop time"), tr("In ticks, at the start."), when(rises)},
              ranges::duration, {}, MEMBER(Number, rise->stop));
    addNumber({"rise.shake", tr("Shake time"), tr("In ticks, at the start."), when(rises)},
              ranges::duration, {}, MEMBER(Number, rise->shake));
}

void LevelForm::addCascadeRules()
{
    const Test cascade = when(isCascade);
    addNumber({"size.width", tr("Columns"), {}, cascade}, ranges::cascadeSide, {}, bind_.columns());
    addNumber({"size.height", tr("Rows"), {}, cascade}, ranges::cascadeSide, {}, bind_.rows());
    addFlag({"lineClears", tr("Runs of four clear their line"), {}, cascade},
            MEMBER(bool, cascade.lineClears));
    addFlag({"blasts", tr("Crossing runs blast"), {}, cascade}, MEMBER(bool, cascade.blasts));
    const Test timed = when([](const Level& level) {
        return isCascade(level) && (level.limits.seconds || level.cascade.centisecondsPerTile > 0);
    });
    addHundredths({"secondsPerTile", tr("Seconds a tile"), tr("Added to the clock."), timed},
                  ranges::centisecondsPerTile, MEMBER(int, cascade.centisecondsPerTile));
    addChoice({"stuck", tr("With no move"), {}, cascade},
              {option(Stuck::Lose, tr("Lose")), option(Stuck::Shuffle, tr("Shuffle"))},
              MEMBER(int, cascade.stuck));
}

void LevelForm::addChance()
{
    addHeading(tr("Chance"));
    addFlag({"board", tr("Start from a random board")}, bind_.randomBoard());
    addChoice({"fill", tr("New blocks"), tr("What appears when the painted rows run out."),
               when(getsNewBlocks)},
              {option(Fill::Random, tr("Random")), option(Fill::Stone, tr("Stones"), when(isStack)),
               option(Fill::None, tr("None"), when(isCascade))},
              MEMBER(int, fill));
    addNumber({"colors", tr("Colours"), {}, when(hasRandomBlocks)}, ranges::colors, tr("Default"),
              MEMBER(Number, colors));
    const Test randomTiles =
        when([](const Level& level) { return isCascade(level) && hasRandomBlocks(level); });
    addNumber({"patterns.random", tr("Patterns up to"), {}, randomTiles}, {1, ranges::pattern.high},
              tr("Flat only"), MEMBER(Number, cascade.randomPatterns));
    addNumber({"shiny.oneIn", tr("Shiny, one in"), {}, randomTiles}, ranges::shinyOneIn,
              tr("Never"), MEMBER(Number, cascade.shinyOneIn));
    const Test seedMatters = when([](const Level& level) {
        return level.seed || hasRandomBlocks(level) || dependsOnChance(level);
    });
    addText({"seed", tr("Seed"), tr("A whole number. Without one, each play is different."),
             seedMatters},
            bind_.seed());
}

void LevelForm::addRecord()
{
    addHeading(tr("For the player"));
    addLongText({"hint", tr("Hint"), tr("Shown beside the board.")}, bind_.text(&Level::hint));
    addText({"solution", tr("Solution"),
             tr("Moves such as c1-d1, c1-d1@120 or raise@120, with spaces between.")},
            bind_.solution());
    addText({"id", tr("Id"),
             tr("Players' progress is kept under this name. No two levels may share one.")},
            bind_.text(&Level::id));
}

#undef MEMBER

} // namespace chainfall::editor
