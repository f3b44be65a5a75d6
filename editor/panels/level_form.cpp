#include "editor/panels/level_form.h"

#include "editor/edits/board_edits.h"
#include "model/cascade/pieces.h"
#include "model/words.h"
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
    return startsAtRandom(level) || (getsNewBlocks(level) && level.fill == Fill::Random);
}

} // namespace

LevelForm::Test LevelForm::when(bool (*test)(const Level&)) const
{
    return [this, test] { return test(document_.level()); };
}

LevelForm::Test LevelForm::forOneLevel() const
{
    return [this] { return document_.selected().size() == 1; };
}

LevelForm::LevelForm(Document& document, QWidget* parent)
    : Form(parent)
    , document_(document)
    , bind_(document)
{
    addBasics();
    addTextsForPlayer();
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
    connect(&document, &Document::selectionChanged, this, &Form::refresh);
    connect(&document, &Document::infoChanged, this, &Form::refresh);
    connect(&document, &Document::levelsLeftOut, this, [this](int count) {
        emit refused(tr("%n level(s) could not take that.", nullptr, count));
    });
    refresh();
}

/// The other rules cannot hold everything, and the author must know what went.
Form::Binding<int> LevelForm::bindRules()
{
    const auto set = [this](int rules, const QString& name, Gesture gesture) {
        bool losesSomething = false;
        const auto change = [&](Level& level) {
            const Level before = level;
            changeRules(level, static_cast<RuleSet>(rules));
            Level back = level;
            changeRules(back, before.rules);
            losesSomething = losesSomething || back != before;
        };
        document_.editSelected(name, change, gesture);
        if (losesSomething) {
            emit refused(tr("What these rules cannot hold was left out. Undo brings it back."));
        }
        return true;
    };
    return {[this] { return static_cast<int>(document_.level().rules); }, set};
}

void LevelForm::addBasics()
{
    addNote("selectionNote", [this] {
        const auto count = static_cast<int>(document_.selected().size());
        return count > 1 ? tr("A change here goes to all %1 selected levels.").arg(count)
                         : QString();
    });
    addText({"title", tr("Title")}, bind_.text(&Level::title));
    addText(
        {"section", tr("Section"), tr("Neighbouring levels with the same section are grouped.")},
        bind_.text(&Level::section));
    addChoice({"rules", tr("Rules")},
              {{static_cast<int>(RuleSet::Stack), tr("Stack")},
               {static_cast<int>(RuleSet::Cascade), tr("Cascade")}},
              bindRules());
    addKey("limits.moves");
    addKeyChoice({"swaps", tr("Swaps")},
                 {tr("While things move"), tr("On a settled board"), tr("Must line up three"),
                  tr("Always stand")},
                 {1, 0, 2, 3});
}

void LevelForm::addTextsForPlayer()
{
    addHeading(tr("For the player"));
    addLongText({"hint", tr("Hint"), tr("Shown beside the board.")}, bind_.text(&Level::hint));
    addText({"clue", tr("Clue"), tr("Shown only when the player asks. It does not cost the star.")},
            bind_.text(&Level::clue));
    addKey("par");
    addFlag({"cover", tr("The pack's cover"),
             tr("This level stands for the pack in the game's list."), forOneLevel()},
            bind_.isCover());
}

void LevelForm::addGoal()
{
    addHeading(tr("Goal"));
    addKey("goal.clearAll");
    addKey("limits.oneChain");
    const Test garbageMatters = when([](const Level& level) {
        return hasSlabs(level) || level.goal.garbage != GarbageGoal::None;
    });
    addKeyChoice({"goal.garbage", tr("Garbage"), {}, garbageMatters},
                 {tr("May remain"), tr("Clear it all"), tr("Hit it all")});
    addKey("goal.chain");
    addKey("goal.combo");
    addKey("goal.score");
    addKey("goal.rows", when([](const Level& level) { return level.rise || level.goal.rows; }));
    addRemoval();
    addOtherKeys({"goal"});
    addCollect();
}

/// Each is offered once the board has any of it.
void LevelForm::addRemoval()
{
    using enum GoalPart::Kind;
    static constexpr std::array names{"remove.jelly", "remove.crates", "remove.ivy",
                                      "remove.locks"};
    constexpr std::array kinds{Jelly, Crates, Ivy, Locks};
    constexpr std::array counts{&Remains::jelly, &Remains::crates, &Remains::ivy, &Remains::locks};
    for (std::size_t index = 0; index < names.size(); ++index) {
        const Test matters = [this, wanted = removalMembers[index], count = counts[index]] {
            const Level& level = document_.level();
            return level.goal.remove.*wanted
                   || (isCascade(level)
                       && cascade::remainsOn(cascade::authoredBoard(level)).*count > 0);
        };
        addFlag({names[index], textOf(GoalPart{kinds[index]}), {}, matters},
                bind_.removes(removalMembers[index]));
    }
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
                 if (!wanted) {
                     document_.editSelected(
                         name, [](Level& level) { level.goal.collect = {}; }, gesture);
                 }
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
    addOtherKeys({"limits"});
    addKey("gesture");
}

void LevelForm::addStackRules()
{
    addKey("tempo");
    addKeyChoice({"start", tr("Start"), {}, when(isStack)},
                 {tr("At once"), tr("After a countdown"), tr("On the first input"),
                  tr("On the first swap")});
    addKeyChoice({"garbageBreak", tr("A slab breaks"), {}, when(hasSlabs)},
                 {tr("Whole"), tr("A row at a time")});
}

void LevelForm::addRise()
{
    addFlag({"rise", tr("The stack rises"), tr("Paint the rows that wait under the floor."),
             when(isStack)},
            bind_.rises());
    addOtherKeys({"rise"}, when(rises));
    addKey("attacksRepeat",
           when([](const Level& level) { return level.attacksRepeat || !level.attacks.empty(); }));
}

void LevelForm::addCascadeRules()
{
    const KeySpec& width = *findKey("size.width");
    const KeySpec& height = *findKey("size.height");
    addNumber(rowFor(width, {}), width.range, {}, bind_.columns());
    addNumber(rowFor(height, {}), height.range, {}, bind_.rows());
    for (const char* path : {"makePowers", "lineClears", "blasts"}) {
        addFlag(rowFor(*findKey(path), {}), bind_.longRuns(*findKey(path)));
    }
    addOtherKeys({"", "size"}, {}, {"secondsPerTile", "colors"});
    addKey("secondsPerTile", when([](const Level& level) {
               return level.limits.seconds || level.cascade.centisecondsPerTile > 0;
           }));
    addKeyChoice({"stuck", tr("With no move"), {}, when(isCascade)}, {tr("Lose"), tr("Shuffle")});
}

void LevelForm::addChance()
{
    addHeading(tr("Chance"));
    addFlag({"board", tr("Start from a random board")}, bind_.randomBoard());
    addKeyChoice({"fill", tr("New blocks"), tr("What appears when the painted rows run out."),
                  when(getsNewBlocks)},
                 {tr("Random"), tr("Stones"), tr("None")});
    addKey("colors", when(hasRandomBlocks));
    addOtherKeys({"patterns", "shiny"}, when(hasRandomBlocks));
    const Test seedMatters = when([](const Level& level) {
        return level.seed || hasRandomBlocks(level) || dependsOnChance(level);
    });
    addText({"seed", tr("Seed"), tr("A whole number. Without one, each play is different."),
             seedMatters},
            bind_.seed());
}

void LevelForm::addRecord()
{
    addHeading(tr("Record"), forOneLevel());
    addText({"solution", tr("Solution"),
             tr("Moves such as c1-d1, c1-d1@120 or raise@120, with spaces between."),
             forOneLevel()},
            bind_.solution());
    addText({"id", tr("Id"),
             tr("Players' progress is kept under this name. No two levels may share one."),
             forOneLevel()},
            bind_.text(&Level::id));
}

} // namespace chainfall::editor
