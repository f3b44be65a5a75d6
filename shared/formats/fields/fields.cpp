#include "formats/fields/fields.h"

#include "formats/fields/typed_text.h"
#include "formats/json/reader.h"
#include "formats/json/writer.h"

#include <algorithm>
#include <set>

namespace chainfall {

Fields::Fields(Field object) : object_(std::move(object))
{
    if (const auto* members = object_ ? object_.value()->as<json::Object>() : nullptr) {
        members_ = *members;
        taken_.resize(members->size());
    } else if (object_) {
        object_.error(Formats::tr("must be an object in { }"));
    }
}

Field Fields::operator[](std::string_view key)
{
    known_.push_back(key);
    const json::Value* found = nullptr;
    for (std::size_t index = 0; index < members_.size(); ++index) {
        if (!sameWord(members_[index].key, key)) {
            continue;
        }
        taken_[index] = true;
        if (found) {
            fieldFor(found, key).error(Formats::tr("this key appears more than once"));
        }
        found = &members_[index].value;
    }
    return fieldFor(found, key);
}

Field Fields::required(std::string_view key)
{
    Field field = (*this)[key];
    if (!field && object_ && object_.value()->as<json::Object>()) {
        field.error(Formats::tr("this key is missing"));
    }
    return field;
}

UnknownKeys Fields::leftOver()
{
    json::Object unknown;
    std::set<std::string_view> seen;
    for (std::size_t index = 0; index < members_.size(); ++index) {
        if (taken_[index]) {
            continue;
        }
        const std::string& key = members_[index].key;
        if (!seen.insert(key).second) {
            object_.error(Formats::tr("the key %1 appears more than once").arg(inQuotes(key)));
            continue;
        }
        if (!isCrowded(object_.diagnostics())) {
            warnOfUnknown(key);
        }
        unknown.push_back(members_[index]);
    }
    return unknown.empty() ? UnknownKeys() : json::writeInline(std::move(unknown));
}

void Fields::refuseLeftOver()
{
    const auto stray = std::find(taken_.begin(), taken_.end(), false);
    if (stray == taken_.end()) {
        return;
    }
    const QString key = inQuotes(members_[stray - taken_.begin()].key);
    object_.error(Formats::tr("%1 is not one of %2").arg(key, listInQuotes(known_)));
}

Field Fields::fieldFor(const json::Value* value, std::string_view key) const
{
    if (object_.place().empty()) {
        return {value, std::string(key), object_.diagnostics()};
    }
    return {value, object_.place() + '.' + std::string(key), object_.diagnostics()};
}

void Fields::warnOfUnknown(std::string_view key) const
{
    const auto nearest = nearestKnownKey(key);
    object_.warn(
        nearest
            ? Formats::tr("unknown key %1; did you mean %2?").arg(inQuotes(key), inQuotes(*nearest))
            : Formats::tr("unknown key %1").arg(inQuotes(key)));
}

std::optional<std::string_view> Fields::nearestKnownKey(std::string_view key) const
{
    constexpr std::size_t longestWorthComparing = 40;
    if (known_.empty() || key.size() > longestWorthComparing) {
        return std::nullopt;
    }
    return std::ranges::min(known_, {},
                            [&](std::string_view known) { return editDistance(key, known); });
}

void appendUnknownKeys(json::Object& object, const UnknownKeys& keys)
{
    if (keys.empty()) {
        return;
    }
    const json::Value kept = json::reread(keys);
    if (const auto* members = kept.as<json::Object>()) {
        object.insert(object.end(), members->begin(), members->end());
    }
}

} // namespace chainfall
