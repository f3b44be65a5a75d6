#include "model/keys.h"

#include "model/key_row.h"

#include <algorithm>

// Marks a text for the tool that gathers the translations. The model itself has no Qt.
#ifndef QT_TRANSLATE_NOOP
#define QT_TRANSLATE_NOOP(scope, x) x
#endif

namespace chainfall {
namespace key_row {
namespace {

using enum RuleSet;
using Options = CascadeOptions;

constexpr std::array<std::optional<RuleSet>, 4> rulesOfSwaps{Stack, Stack, Cascade, Cascade};
constexpr std::array<std::optional<RuleSet>, 3> rulesOfFills{std::nullopt, Stack, Cascade};

constexpr const char* any = QT_TRANSLATE_NOOP("LevelKeys", "Any");
constexpr const char* none = QT_TRANSLATE_NOOP("LevelKeys", "None");
constexpr const char* ticksAtStart =
    QT_TRANSLATE_NOOP("LevelKeys", "At the start. A second has 60 ticks.");
constexpr const char* ticks = QT_TRANSLATE_NOOP("LevelKeys", "ticks");
constexpr const char* seconds = QT_TRANSLATE_NOOP("LevelKeys", "s");

// Ids are made from what the writer gives, so these rows must keep their order and their defaults.
// A new row can go anywhere, as a key at its default is not written.
constexpr auto table = std::to_array<KeySpec>({
    other<&Level::id>("id").describing(),
    other<&Level::title>("title").describing(),
    other<&Level::section>("section").describing(),
    other<&Level::hint>("hint").describing(),
    other<&Level::clue>("clue").describing(),
    choice<&Level::rules>("rules"),
    choice<&Level::swaps>("swaps", rulesOfSwaps),
    other<&Level::board>("board"),

    other<&Level::garbage>("garbage").only(Stack),
    choice<&Level::garbageBreak>("garbageBreak").only(Stack),
    other<&Level::reveals>("reveals").only(Stack),
    number<&Level::tempo>("tempo", ranges::tempo)
        .only(Stack)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Tempo"))
        .help(QT_TRANSLATE_NOOP("LevelKeys", "How fast blocks clear and fall.")),
    group<&Level::rise, &Rise::unknownKeys>("rise").only(Stack),
    number<&Level::rise, &Rise::speed>("rise.speed", ranges::speed)
        .only(Stack)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "First speed"))
        .unset(QT_TRANSLATE_NOOP("LevelKeys", "The tempo's")),
    other<&Level::rise, &Rise::rows>("rise.rows").only(Stack),
    number<&Level::rise, &Rise::stop>("rise.stop", ranges::duration)
        .only(Stack)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Stop time"))
        .unit(ticks)
        .help(ticksAtStart),
    number<&Level::rise, &Rise::shake>("rise.shake", ranges::duration)
        .only(Stack)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Shake time"))
        .unit(ticks)
        .help(ticksAtStart),
    other<&Level::attacks>("attacks").only(Stack),
    number<&Level::attacksRepeat>("attacksRepeat", ranges::tick)
        .only(Stack)
        .since(2)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Attacks repeat"))
        .unit(ticks)
        .help(QT_TRANSLATE_NOOP("LevelKeys", "Each attack comes again so many ticks later."))
        .unset(QT_TRANSLATE_NOOP("LevelKeys", "Never")),
    choice<&Level::start>("start").only(Stack),
    other<&Level::cursor>("cursor").only(Stack),

    group<&Level::cascade, &Options::unknownSizeKeys>("size").only(Cascade),
    number<&Level::cascade, &Options::width>("size.width", ranges::cascadeSide)
        .only(Cascade)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Columns")),
    number<&Level::cascade, &Options::height>("size.height", ranges::cascadeSide)
        .only(Cascade)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Rows")),
    group<&Level::cascade, &Options::unknownPatternKeys>("patterns").only(Cascade),
    other<&Level::cascade, &Options::patterns>("patterns.board").only(Cascade),
    number<&Level::cascade, &Options::randomPatterns>("patterns.random", ranges::pattern)
        .only(Cascade)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Patterns up to"))
        .unset(QT_TRANSLATE_NOOP("LevelKeys", "Flat only")),
    group<&Level::cascade, &Options::unknownShinyKeys>("shiny").only(Cascade),
    other<&Level::cascade, &Options::shiny>("shiny.cells").only(Cascade),
    number<&Level::cascade, &Options::shinyOneIn>("shiny.oneIn", ranges::shinyOneIn)
        .only(Cascade)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Shiny, one in"))
        .unset(QT_TRANSLATE_NOOP("LevelKeys", "Never")),
    other<&Level::cascade, &Options::feed>("feed").only(Cascade),
    other<&Level::cascade, &Options::powers>("powers").only(Cascade).since(2),
    other<&Level::cascade, &Options::locks>("locks").only(Cascade).since(2),
    other<&Level::cascade, &Options::jelly>("jelly").only(Cascade).since(2),
    flag<&Level::cascade, &Options::makePowers>("makePowers")
        .only(Cascade)
        .since(2)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Long and crossing runs leave powers")),
    flag<&Level::cascade, &Options::lineClears>("lineClears")
        .only(Cascade)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Runs of four clear their line")),
    flag<&Level::cascade, &Options::blasts>("blasts").only(Cascade).label(
        QT_TRANSLATE_NOOP("LevelKeys", "Crossing runs blast")),
    number<&Level::cascade, &Options::centisecondsPerTile>("secondsPerTile",
                                                           ranges::centisecondsPerTile)
        .inHundredths()
        .only(Cascade)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Time a tile"))
        .unit(seconds)
        .help(QT_TRANSLATE_NOOP("LevelKeys", "Added to the clock.")),
    choice<&Level::cascade, &Options::stuck>("stuck").only(Cascade),

    choice<&Level::fill>("fill", rulesOfFills),
    number<&Level::colors>("colors", ranges::colors)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Colours"))
        .unset(QT_TRANSLATE_NOOP("LevelKeys", "Default")),
    other<&Level::seed>("seed"),

    group<&Level::goal, &Goal::unknownKeys>("goal"),
    flag<&Level::goal, &Goal::clearAll>("goal.clearAll")
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Clear every block"))
        .help(QT_TRANSLATE_NOOP("LevelKeys", "Stones and slabs may remain.")),
    choice<&Level::goal, &Goal::garbage>("goal.garbage").only(Stack),
    number<&Level::goal, &Goal::chain>("goal.chain", ranges::chain)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Chain of"))
        .unset(any),
    number<&Level::goal, &Goal::combo>("goal.combo", ranges::combo)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Combo of"))
        .help(QT_TRANSLATE_NOOP("LevelKeys", "Blocks in one match."))
        .unset(any),
    number<&Level::goal, &Goal::score>("goal.score", ranges::amount)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Score"))
        .unset(any),
    other<&Level::goal, &Goal::collect>("goal.collect"),
    other<&Level::goal, &Goal::remove>("goal.remove").only(Cascade).since(2),
    number<&Level::goal, &Goal::acorns>("goal.acorns", ranges::amount)
        .only(Cascade)
        .since(2)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Acorns"))
        .help(QT_TRANSLATE_NOOP("LevelKeys", "So many must leave by the floor."))
        .unset(any),
    number<&Level::goal, &Goal::rows>("goal.rows", ranges::amount)
        .only(Stack)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Rows risen"))
        .unset(any),
    number<&Level::goal, &Goal::survive>("goal.survive", ranges::seconds)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Last for"))
        .unit(seconds)
        .unset(any),

    group<&Level::limits, &Limits::unknownKeys>("limits"),
    number<&Level::limits, &Limits::moves>("limits.moves", ranges::moves)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Move limit"))
        .unset(none),
    number<&Level::limits, &Limits::seconds>("limits.seconds", ranges::seconds)
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Time limit"))
        .unit(seconds)
        .unset(none),
    flag<&Level::limits, &Limits::oneChain>("limits.oneChain")
        .label(QT_TRANSLATE_NOOP("LevelKeys", "All in one chain"))
        .help(QT_TRANSLATE_NOOP(
            "LevelKeys", "Lost if the board settles after a match without the goal being met.")),

    number<&Level::par>("par", ranges::moves)
        .describing()
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Par"))
        .help(QT_TRANSLATE_NOOP("LevelKeys", "A win in so many moves earns the star."))
        .unset(QT_TRANSLATE_NOOP("LevelKeys", "Default")),
    flag<&Level::gesture>("gesture")
        .describing()
        .label(QT_TRANSLATE_NOOP("LevelKeys", "Show the first move"))
        .help(QT_TRANSLATE_NOOP("LevelKeys",
                                "A hand acts out the start of the solution, as in a lesson.")),
    other<&Level::solution>("solution").describing(),
});

static_assert(std::ranges::max(table, {}, &KeySpec::firstVersion).firstVersion == newestKeyVersion);

} // namespace
} // namespace key_row

bool KeySpec::allowsWord(int word, RuleSet ruleSet) const
{
    return rulesOfWords.empty() || rulesOfWords[word].value_or(ruleSet) == ruleSet;
}

const Level& KeySpec::defaults(RuleSet ruleSet)
{
    static const Level forStack = defaultLevel(RuleSet::Stack);
    static const Level forCascade = [] {
        Level level = defaultLevel(RuleSet::Cascade);
        level.rules = RuleSet::Stack; // The default of "rules" itself.
        return level;
    }();
    return ruleSet == RuleSet::Stack ? forStack : forCascade;
}

std::span<const KeySpec> levelKeys()
{
    return key_row::table;
}

std::span<const KeySpec> keysIn(const KeySpec& group)
{
    const std::span<const KeySpec> rest = levelKeys().subspan(&group - levelKeys().data() + 1);
    const auto isOutside = [](const KeySpec& key) { return key.group.empty(); };
    return {rest.begin(), std::ranges::find_if(rest, isOutside)};
}

const KeySpec* findKey(std::string_view path)
{
    const std::span<const KeySpec> keys = levelKeys();
    const auto found = std::ranges::find(keys, path, &KeySpec::path);
    return found == keys.end() ? nullptr : &*found;
}

int lowestVersionFor(const Level& level, std::span<const KeySpec> keys)
{
    int version = hasPieceLetters(level) ? 2 : 1;
    for (const KeySpec& key : keys) {
        if (key.firstVersion > version && key.role == KeyRole::Plays && key.isSetIn(level)) {
            version = key.firstVersion;
        }
    }
    return version;
}

} // namespace chainfall
