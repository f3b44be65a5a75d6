#include "formats/level/level_writer.h"

#include "formats/fields/fields.h"
#include "formats/level/shaped_keys.h"

namespace chainfall {
namespace {

json::Value writeValue(const KeySpec& key, const Level& level)
{
    if (!key.isPlain()) {
        return writeShapedKey(key, level);
    }
    const int value = key.member.get(level).value_or(0);
    switch (key.kind) {
    case KeySpec::Kind::Flag:
        return value != 0;
    case KeySpec::Kind::Hundredths:
        return json::Number{QString::number(value / 100.0).toStdString()};
    case KeySpec::Kind::Choice:
        return std::string(key.words[value]);
    default:
        return value;
    }
}

/// A board tells its own size. Where "size" is given, it has both its keys.
json::Object sizeKeysOf(const Level& level)
{
    const CascadeOptions& options = level.cascade;
    const bool isImplied =
        level.board || playAreaOf(level) == playAreaOf(defaultLevel(RuleSet::Cascade));
    if (isImplied && options.unknownSizeKeys.empty()) {
        return {};
    }
    return {{"width", options.width}, {"height", options.height}};
}

void addIfSet(json::Object& members, const KeySpec& key, const Level& level)
{
    if (key.belongsTo(level.rules) && key.isSetIn(level)) {
        members.push_back({std::string(key.name), writeValue(key, level)});
    }
}

void addGroup(json::Object& members, const KeySpec& group, const Level& level)
{
    json::Object inner;
    if (group.name == "size") {
        inner = sizeKeysOf(level);
    } else {
        for (const KeySpec& key : keysIn(group)) {
            addIfSet(inner, key, level);
        }
    }
    if (!inner.empty() || group.isSetIn(level)) {
        appendUnknownKeys(inner, *group.member.unknownKeys(level));
        members.push_back({std::string(group.name), std::move(inner)});
    }
}

} // namespace

json::Object writeLevel(const Level& level)
{
    constexpr std::size_t usualKeys = 8;
    json::Object members;
    members.reserve(usualKeys);
    for (const KeySpec& key : levelKeys()) {
        if (key.kind == KeySpec::Kind::Group && key.belongsTo(level.rules)) {
            addGroup(members, key, level);
        } else if (key.group.empty()) {
            addIfSet(members, key, level);
        }
    }
    appendUnknownKeys(members, level.unknownKeys);
    return members;
}

} // namespace chainfall
