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

/// The keys of a group or, for no name, of the level itself.
json::Object writeKeysIn(std::string_view group, const Level& level)
{
    json::Object members;
    for (const KeySpec& key : levelKeys()) {
        if (key.group != group || !key.belongsTo(level.rules)) {
            continue;
        }
        if (key.kind == KeySpec::Kind::Group) {
            json::Object inner =
                key.name == "size" ? sizeKeysOf(level) : writeKeysIn(key.name, level);
            if (!inner.empty() || key.isSetIn(level)) {
                appendUnknownKeys(inner, *key.member.unknownKeys(level));
                members.push_back({std::string(key.name), std::move(inner)});
            }
        } else if (key.isSetIn(level)) {
            members.push_back({std::string(key.name), writeValue(key, level)});
        }
    }
    return members;
}

} // namespace

json::Object writeLevel(const Level& level)
{
    json::Object members = writeKeysIn({}, level);
    appendUnknownKeys(members, level.unknownKeys);
    return members;
}

} // namespace chainfall
