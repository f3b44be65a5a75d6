#pragma once

// The one table of a level's keys. The reader, the writer, the validator, the editor's form and the
// version of a pack all follow it.

#include "model/validate.h"

#include <span>
#include <string_view>

namespace chainfall {

enum class KeyRole { Plays, Describes };

struct KeySpec {
    enum class Kind {
        Flag,
        Number,
        Hundredths, ///< A number that files give with two decimals.
        Choice,
        Group, ///< An object, whose keys follow it in the table.
        Other, ///< It has a shape of its own, which the formats library knows.
    };

    /// The way to the member of a level. Flags and choices go in and out as numbers.
    struct Member {
        bool (*differs)(const Level&, const Level&) = nullptr;
        void (*copy)(Level& to, const Level& from) = nullptr;
        std::optional<int> (*get)(const Level&) = nullptr;
        void (*set)(Level&, std::optional<int>) = nullptr;
        /// For a group. Null if the level lacks the group.
        const UnknownKeys* (*unknownKeys)(const Level&) = nullptr;
        void (*setUnknownKeys)(Level&, UnknownKeys) = nullptr;
    };

    /// The English of a flag's or a number's field, to be translated in the context "LevelKeys".
    struct Wording {
        const char* label = "";
        const char* help = "";
        const char* unset = ""; ///< Stands for no value or, if there must be one, for the lowest.
        const char* unit = ""; ///< Follows a number.
    };

    const char* path = ""; ///< Such as "goal.chain".
    std::string_view group = {}; ///< "goal".
    std::string_view name = {}; ///< "chain".
    Kind kind = Kind::Other;
    Member member = {};
    Range range = {};
    std::span<const std::string_view> words = {};
    /// For each word, the one rule set that has it. Empty if both have all.
    std::span<const std::optional<RuleSet>> rulesOfWords = {};
    std::optional<RuleSet> rules = {}; ///< Both have it, if this names none.
    KeyRole role = KeyRole::Plays;
    int firstVersion = 1; ///< Of the pack format.
    Wording wording = {};

    /// Whether its value is a number, a flag or a choice.
    constexpr bool isPlain() const { return kind != Kind::Group && kind != Kind::Other; }
    constexpr bool belongsTo(RuleSet ruleSet) const { return rules.value_or(ruleSet) == ruleSet; }
    bool allowsWord(int word, RuleSet ruleSet) const;
    /// Whether the level has anything else than the default.
    bool isSetIn(const Level& level) const { return member.differs(level, defaults(level.rules)); }
    void reset(Level& level) const { member.copy(level, defaults(level.rules)); }

    /// Holds every key's default, which is what the member is initialised with.
    static const Level& defaults(RuleSet ruleSet);
};

/// In the order in which they are written.
std::span<const KeySpec> levelKeys();

/// The keys of a group, which must be a row of levelKeys().
std::span<const KeySpec> keysIn(const KeySpec& group);

/// Null if there is no such key.
const KeySpec* findKey(std::string_view path);

/// The lowest version of the pack format whose programs play the level as it is meant.
int lowestVersionFor(const Level& level, std::span<const KeySpec> keys = levelKeys());

} // namespace chainfall
