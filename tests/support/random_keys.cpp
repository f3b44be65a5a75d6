#include "tests/support/random_keys.h"

#include "model/words.h"

#include <algorithm>

namespace chainfall::test {
namespace {

int anyValueOf(const KeySpec& key, Random& random)
{
    const int spread = key.kind == KeySpec::Kind::Hundredths || random.oneIn(6) ? 100 : 4;
    return random.between(key.range.low, std::min(key.range.high, key.range.low + spread));
}

void addWordsNotDrawn(std::vector<std::string>& missing, const KeySpec& key, RuleSet rules,
                      const std::vector<Level>& levels)
{
    for (int word = 0; word < std::ssize(key.words); ++word) {
        const auto hasWord = [&](const Level& level) {
            return level.rules == rules && key.member.get(level) == word;
        };
        if (key.allowsWord(word, rules) && std::ranges::none_of(levels, hasWord)) {
            missing.push_back(wordOf(rules) + ' ' + key.path + ' ' + std::string(key.words[word]));
        }
    }
}

} // namespace

void drawPlainKeys(Level& level, Random& random)
{
    for (const KeySpec& key : levelKeys()) {
        const bool shapesBoard = key.name == "rules" || key.group == "size";
        const int rarity = key.group == "goal" || key.group == "limits" ? 12 : 4;
        if (key.isPlain() && key.belongsTo(level.rules) && !shapesBoard && random.oneIn(rarity)) {
            if (const int value = anyValueOf(key, random); key.allowsWord(value, level.rules)) {
                key.member.set(level, value);
            }
        }
    }
    CascadeOptions& options = level.cascade;
    options.makePowers = options.makePowers && !options.lineClears && !options.blasts;
}

std::vector<std::string> keysNotDrawn(const std::vector<Level>& levels, KeyRole role,
                                      std::span<const KeySpec> keys)
{
    std::vector<std::string> missing;
    for (const RuleSet rules : {RuleSet::Stack, RuleSet::Cascade}) {
        for (const KeySpec& key : keys) {
            if (key.role != role || !key.belongsTo(rules) || key.kind == KeySpec::Kind::Group
                || key.name == "rules") {
                continue;
            }
            const auto hasKey = [&](const Level& level) {
                return level.rules == rules && key.isSetIn(level);
            };
            if (std::ranges::none_of(levels, hasKey)) {
                missing.push_back(wordOf(rules) + ' ' + key.path);
            }
            addWordsNotDrawn(missing, key, rules, levels);
        }
    }
    return missing;
}

} // namespace chainfall::test
