#include "formats/level/level_reader.h"

#include "formats/fault_text.h"
#include "formats/level/key_reader.h"

namespace chainfall {
namespace {

void readCollect(const Field& field, Level& level)
{
    static constexpr std::array<std::string_view, matchingColors.size()> letters{
        "R", "G", "B", "Y", "P", "C", "O", "!"};
    Fields fields(field);
    for (const std::string_view letter : letters) {
        level.goal.collect[*colorOfLetter(letter.front())] =
            fields[letter].number({0, ranges::amount.high}).value_or(0);
    }
    fields.refuseLeftOver();
}

void readRemoval(const Field& field, Level& level)
{
    for (const Field& item : field.items()) {
        if (const std::optional<int> index = item.indexAmong(removalWords)) {
            level.goal.remove.*removalMembers.at(*index) = true;
        }
    }
}

void readSolution(const Field& field, Level& level)
{
    ParsedMoves parsed = parseMoves(field.string().value_or(""));
    if (parsed.error) {
        field.error(causeOf(*parsed.error));
    } else {
        level.solution = std::move(parsed.moves);
    }
}

void readTexts(Fields& fields, Level& level)
{
    level.id = fields["id"].text().value_or("");
    level.title = fields["title"].text().value_or("");
    level.hint = fields["hint"].text().value_or("");
    level.clue = fields["clue"].text().value_or("");
    level.section = fields["section"].text().value_or("");
}

void readSharedKeys(Fields& fields, Level& level)
{
    static constexpr auto readers = std::to_array<KeyReader>({
        {"id", nullptr},
        {"title", nullptr},
        {"section", nullptr},
        {"hint", nullptr},
        {"clue", nullptr},
        {"rules", nullptr},
        {"board", nullptr},
        {"seed", [](const Field& field, Level& read) { read.seed = field.seed(); }},
        {"goal.collect", readCollect},
        {"goal.remove", readRemoval},
        {"solution", readSolution},
    });
    readKeysOf(std::nullopt, fields, level, readers);
}

/// A key of the other rule set most likely means that "rules" is wrong or missing.
void refuseKeysOfOtherRules(Fields& fields, RuleSet rules)
{
    for (const KeySpec& key : levelKeys()) {
        if (!key.group.empty() || key.belongsTo(rules)) {
            continue;
        }
        if (const Field field = fields[key.name]) {
            field.error(Formats::tr("this key is only for levels with \"rules\": %1")
                            .arg(inQuotes(wordOf(*key.rules))));
        }
    }
}

/// Takes out the part of the level that has the fault.
void removeFault(Level& level, const Fault& fault)
{
    const KeySpec* key = findKey(fault.key);
    if (fault.key == "garbage" && fault.item) {
        level.garbage.erase(level.garbage.begin() + *fault.item);
    } else if (fault.cause == Fault::Cause::ExtraWithoutTile) {
        level.cascade.patterns.set(*fault.cell, 0);
        level.cascade.shiny.erase(*fault.cell);
        level.cascade.powers.set(*fault.cell, Power::None);
    } else if (fault.cause == Fault::Cause::LockWithoutTile) {
        level.cascade.locks.erase(*fault.cell);
    } else if (fault.cause == Fault::Cause::JellyWithoutCell) {
        level.cascade.jelly.set(*fault.cell, 0);
    } else if (key) {
        key->reset(level);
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
