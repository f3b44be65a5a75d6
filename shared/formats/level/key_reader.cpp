#include "formats/level/key_reader.h"

#include "model/contract.h"

#include <algorithm>

namespace chainfall {
namespace {

std::optional<int> plainValueOf(const Field& field, const KeySpec& key)
{
    switch (key.kind) {
    case KeySpec::Kind::Flag:
        return field.flag();
    case KeySpec::Kind::Hundredths:
        return field.hundredths(key.range);
    case KeySpec::Kind::Choice:
        return field.indexAmong(key.words);
    default:
        return field.number(key.range);
    }
}

void readKey(const KeySpec& key, Fields& fields, Level& level, std::span<const KeyReader> readers);

void readGroup(const KeySpec& group, const Field& field, Level& level,
               std::span<const KeyReader> readers)
{
    Fields fields(field);
    for (const KeySpec& key : keysIn(group)) {
        readKey(key, fields, level, readers);
    }
    group.member.setUnknownKeys(level, fields.leftOver());
}

void readKey(const KeySpec& key, Fields& fields, Level& level, std::span<const KeyReader> readers)
{
    const bool needsNoReader = key.isPlain() && key.kind != KeySpec::Kind::Choice;
    const auto own = needsNoReader
                         ? readers.end()
                         : std::ranges::find(readers, std::string_view(key.path), &KeyReader::path);
    CHAINFALL_EXPECT(own != readers.end() || key.kind != KeySpec::Kind::Other);
    if (own != readers.end() && !own->read) {
        return;
    }
    const Field field = fields[key.name];
    if (!field) {
        return;
    }
    if (own != readers.end()) {
        own->read(field, level);
    }
    if (key.kind == KeySpec::Kind::Group) {
        readGroup(key, field, level, readers);
    } else if (const auto value = key.isPlain() ? plainValueOf(field, key) : std::nullopt) {
        key.member.set(level, value);
    }
}

} // namespace

void readKeysOf(std::optional<RuleSet> rules, Fields& fields, Level& level,
                std::span<const KeyReader> readers)
{
    for (const KeySpec& key : levelKeys()) {
        if (key.group.empty() && key.rules == rules) {
            readKey(key, fields, level, readers);
        }
    }
}

} // namespace chainfall
