// The table of keys, and all that must follow it.

#include "tests/formats/packs.h"
#include "tests/support/random_keys.h"
#include "tests/support/random_levels.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chainfall::test {
namespace {

QString textIn(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

class PackSchema {
public:
    QJsonObject definition(const QString& name) const { return definitions_[name].toObject(); }

    /// What the schema says of the keys in a group or, for no name, in the level.
    QJsonObject keysIn(std::string_view group) const
    {
        const QJsonObject ofLevel = definition("level")["properties"].toObject();
        return group.empty() ? ofLevel
                             : followed(ofLevel[textIn(group)].toObject())["properties"].toObject();
    }

private:
    QJsonObject followed(const QJsonObject& entry) const
    {
        return entry.contains("$ref") ? definition(entry["$ref"].toString().section(u'/', -1))
                                      : entry;
    }

    QJsonObject definitions_ =
        QJsonDocument::fromJson(readFile(CHAINFALL_SOURCE_DIR "/docs/pack.schema.json").bytes)
            .object()["$defs"]
            .toObject();
};

void expectSameValues(const KeySpec& key, const QJsonObject& entry)
{
    if (key.kind == KeySpec::Kind::Flag) {
        EXPECT_EQ(entry["type"].toString().toStdString(), "boolean");
    } else if (key.kind == KeySpec::Kind::Choice) {
        QJsonArray words;
        std::ranges::transform(key.words, std::back_inserter(words), textIn);
        EXPECT_TRUE(entry["enum"] == words);
    } else if (key.isPlain()) {
        const double scale = key.kind == KeySpec::Kind::Hundredths ? 100 : 1;
        EXPECT_EQ(entry["minimum"].toDouble(-1) * scale, key.range.low);
        EXPECT_EQ(entry["maximum"].toDouble(-1) * scale, key.range.high);
    }
}

TEST(KeyTable, AndTheSchemaHaveTheSameKeysRangesAndWords)
{
    const PackSchema schema;
    std::map<std::string_view, qsizetype> keysInGroups;
    for (const KeySpec& key : levelKeys()) {
        SCOPED_TRACE(key.path);
        const QJsonObject keys = schema.keysIn(key.group);
        EXPECT_TRUE(keys.contains(textIn(key.name)));
        expectSameValues(key, keys[textIn(key.name)].toObject());
        ++keysInGroups[key.group];
    }
    for (const auto& [group, count] : keysInGroups) {
        EXPECT_EQ(schema.keysIn(group).size(), count) << group;
    }
}

TEST(KeyTable, AndTheSchemaRefuseTheSameKeysOfTheOtherRules)
{
    for (const RuleSet rules : {RuleSet::Stack, RuleSet::Cascade}) {
        const QJsonValue level =
            PackSchema().definition(rules == RuleSet::Stack ? "stackLevel" : "cascadeLevel");
        const QJsonArray refused = level["propertyNames"]["not"]["enum"].toArray();
        for (const KeySpec& key : levelKeys()) {
            if (key.group.empty()) {
                EXPECT_EQ(refused.contains(textIn(key.name)), !key.belongsTo(rules)) << key.path;
            }
        }
    }
}

TEST(KeyTable, IsDrawnOnInFullByTheRandomLevels)
{
    Pack pack;
    for (Seed seed = 0; seed < 200; ++seed) {
        Random random(seed);
        pack.entries.push_back({randomLevelOfEitherRules(random)});
    }
    makeMissingIds(pack);
    std::vector<Level> levels;
    std::ranges::transform(pack.entries, std::back_inserter(levels), &PackEntry::level);
    EXPECT_THAT(keysNotDrawn(levels, KeyRole::Plays), IsEmpty());
    EXPECT_THAT(keysNotDrawn(levels, KeyRole::Describes), IsEmpty());
}

TEST(KeyTable, GivesTheValidatorEveryRangeAndRuleSet)
{
    for (const KeySpec& key : levelKeys()) {
        if (key.kind != KeySpec::Kind::Number) {
            continue;
        }
        SCOPED_TRACE(key.path);
        Level level = defaultLevel(key.rules.value_or(RuleSet::Stack));
        level.rise = key.group == "rise" ? std::optional(Rise{}) : std::nullopt;
        key.member.set(level, key.range.high);
        EXPECT_THAT(validate(level), IsEmpty());
        key.member.set(level, key.range.high + 1);
        EXPECT_THAT(validate(level), ElementsAre(testing::Field(&Fault::key, key.path)));
        if (key.rules) {
            Level other =
                defaultLevel(key.rules == RuleSet::Stack ? RuleSet::Cascade : RuleSet::Stack);
            other.rise = level.rise;
            key.member.copy(other, level);
            EXPECT_THAT(validate(other),
                        ElementsAre(testing::Field(&Fault::cause, Fault::Cause::WrongRules)));
        }
    }
}

TEST(PackVersion, IsTheLowestThatHasEveryKeyThatChangesPlay)
{
    std::vector<KeySpec> keys(levelKeys().begin(), levelKeys().end());
    const auto versionOf = [&](const QByteArray& levels) {
        return lowestVersionFor(packFrom(packWith(levels)), keys);
    };
    const auto pretendNew = [&](std::string_view path, int version) {
        std::ranges::find(keys, path, &KeySpec::path)->firstVersion = version;
    };
    pretendNew("blasts", 2);
    pretendNew("rise.stop", 3);
    pretendNew("hint", 4);
    EXPECT_EQ(versionOf({}), 1);
    EXPECT_EQ(versionOf(R"({"rules": "cascade", "blasts": false}, {"rise": {"stop": 0}})"), 1);
    EXPECT_EQ(versionOf(R"({"hint": "It only describes."})"), 1);
    EXPECT_EQ(versionOf(R"({}, {"rules": "cascade", "blasts": true}, {})"), 2);
    EXPECT_EQ(versionOf(R"({"rise": {"stop": 1}}, {"rules": "cascade", "blasts": true})"), 3);
}

TEST(PackVersion, OfAPackWithEveryKeyOfTheFirstStaysTheFirst)
{
    EXPECT_EQ(lowestVersionFor(packFrom(samplePack())), 1);
}

} // namespace
} // namespace chainfall::test
