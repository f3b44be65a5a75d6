#include "formats/level/level_reader.h"

#include "formats/fault_text.h"

namespace chainfall {
namespace {

ColorCounts readCollect(const Field& field)
{
    static constexpr std::array<std::string_view, matchingColors.size()> letters{
        "R", "G", "B", "Y", "P", "C", "O", "!"};
    Fields fields(field);
    ColorCounts counts;
    for (const std::string_view letter : letters) {
        counts[*colorOfLetter(letter.front())] =
            fields[letter].number({0, ranges::amount.high}).value_or(0);
    }
    fields.refuseLeftOver();
    return counts;
}

Goal readGoal(const Field& field)
{
    Fields fields(field);
    return {
        .clearAll = fields["clearAll"].flag().value_or(false),
        .garbage = fields["garbage"].word<GarbageGoal>().value_or(GarbageGoal::None),
        .chain = fields["chain"].number(ranges::chain),
        .combo = fields["combo"].number(ranges::combo),
        .score = fields["score"].number(ranges::amount),
        .collect = readCollect(fields["collect"]),
        .rows = fields["rows"].number(ranges::amount),
        .survive = fields["survive"].number(ranges::seconds),
        .unknownKeys = fields.leftOver(),
    };
}

Limits readLimits(const Field& field)
{
    Fields fields(field);
    return {
        .moves = fields["moves"].number(ranges::moves),
        .seconds = fields["seconds"].number(ranges::seconds),
        .oneChain = fields["oneChain"].flag().value_or(false),
        .unknownKeys = fields.leftOver(),
    };
}

Moves readSolution(const Field& field)
{
    ParsedMoves parsed = parseMoves(field.string().value_or(""));
    if (parsed.error) {
        field.error(causeOf(*parsed.error));
        return {};
    }
    return std::move(parsed.moves);
}

void readTexts(Fields& fields, Level& level)
{
    level.id = fields["id"].text().value_or("");
    level.title = fields["title"].text().value_or("");
    level.hint = fields["hint"].text().value_or("");
    level.section = fields["section"].text().value_or("");
}

void readSharedKeys(Fields& fields, Level& level)
{
    level.seed = fields["seed"].seed();
    level.colors = fields["colors"].number(ranges::colors);
    level.fill = fields["fill"].word<Fill>().value_or(level.fill);
    level.swaps = fields["swaps"].word<Swaps>().value_or(level.swaps);
    level.goal = readGoal(fields["goal"]);
    level.limits = readLimits(fields["limits"]);
    level.solution = readSolution(fields["solution"]);
}

/// A key of the other rule set most likely means that "rules" is wrong or missing.
void refuseKeysOfOtherRules(Fields& fields, RuleSet rules)
{
    static constexpr Words<8> stackKeys{"tempo", "garbage", "garbageBreak", "reveals",
                                        "rise",  "attacks", "start",        "cursor"};
    static constexpr Words<8> cascadeKeys{"size",       "patterns", "shiny",          "feed",
                                          "lineClears", "blasts",   "secondsPerTile", "stuck"};
    const RuleSet other = rules == RuleSet::Stack ? RuleSet::Cascade : RuleSet::Stack;
    for (const std::string_view key : other == RuleSet::Stack ? stackKeys : cascadeKeys) {
        if (const Field field = fields[key]) {
            field.error(Formats::tr("this key is only for levels with \"rules\": %1")
                            .arg(inQuotes(wordOf(other))));
        }
    }
}

/// Takes out the part of the level that has the fault.
void removeFault(Level& level, const Fault& fault)
{
    const Level defaults = defaultLevel(level.rules);
    if (fault.key == "garbage" && fault.item) {
        level.garbage.erase(level.garbage.begin() + *fault.item);
    } else if (fault.key == "solution") {
        level.solution.clear();
    } else if (fault.key == "cursor") {
        level.cursor.reset();
    } else if (fault.key == "fill") {
        level.fill = defaults.fill;
    } else if (fault.key == "swaps") {
        level.swaps = defaults.swaps;
    } else if (fault.key.starts_with("goal")) {
        level.goal = defaults.goal;
    } else if (fault.cause == Fault::Cause::ExtraWithoutTile) {
        level.cascade.shiny = {};
        level.cascade.patterns = {};
    } else {
        level.board.reset();
        level.cascade = defaults.cascade;
    }
}

void reportAndRemoveFaults(Level& level, Diagnostics& diagnostics)
{
    std::vector<Fault> faults = validate(level);
    for (const Fault& fault : faults) {
        report(diagnostics, diagnosticOf(fault));
    }
    while (!faults.empty()) {
        const Level before = level;
        // From the back, so that the numbers of the slabs still to be removed hold.
        std::for_each(faults.rbegin(), faults.rend(),
                      [&](const Fault& fault) { removeFault(level, fault); });
        if (level == before) {
            level = defaultLevel(level.rules);
        }
        faults = validate(level);
    }
}

} // namespace

Level readLevel(const json::Value& value, Diagnostics& diagnostics)
{
    if (!value.as<json::Object>()) {
        diagnostics.push_back(
            Diagnostic::error({}, Formats::tr("a level must be an object in { }")));
        return {};
    }
    Fields fields(Field(&value, {}, diagnostics));
    const Field rulesField = fields["rules"];
    const std::optional<RuleSet> rules = rulesField.word<RuleSet>();
    Level level = defaultLevel(rules.value_or(RuleSet::Stack));
    readTexts(fields, level);
    if (rulesField && !rules) {
        return level; // By guessed rules, sound keys would be reported as wrong.
    }
    readSharedKeys(fields, level);
    refuseKeysOfOtherRules(fields, level.rules);
    if (level.rules == RuleSet::Stack) {
        readStackKeys(fields, level);
    } else {
        readCascadeKeys(fields, level);
    }
    if (const Field original = fields[notImportedKey]) {
        original.error(Formats::tr("this puzzle of another game had errors; put the level right, "
                                   "and remove this key"));
    }
    level.unknownKeys = fields.leftOver();
    reportAndRemoveFaults(level, diagnostics);
    return level;
}

} // namespace chainfall
