#pragma once

// The notation in which the table of keys is written. A member is given by its way from the level,
// as in number<&Level::goal, &Goal::chain>.

#include "model/keys.h"
#include "model/words.h"

namespace chainfall::key_row {

template <typename Value>
inline constexpr bool isOptional = false;
template <typename Value>
inline constexpr bool isOptional<std::optional<Value>> = true;

/// The member, or null if an optional part on the way to it is absent.
template <auto first, auto... rest, typename Owner>
auto* find(Owner& owner)
{
    auto& part = owner.*first;
    if constexpr (sizeof...(rest) == 0) {
        return &part;
    } else if constexpr (isOptional<std::remove_cvref_t<decltype(part)>>) {
        return part ? find<rest...>(*part) : nullptr;
    } else {
        return find<rest...>(part);
    }
}

template <auto... way>
using TypeAt = std::remove_pointer_t<decltype(find<way...>(std::declval<Level&>()))>;

/// Within a part that is absent, every member has its default.
template <auto first, auto... rest, typename Owner>
const auto& valueAt(const Owner& owner)
{
    const auto& part = owner.*first;
    using Part = std::remove_cvref_t<decltype(part)>;
    if constexpr (sizeof...(rest) == 0) {
        return part;
    } else if constexpr (isOptional<Part>) {
        static const typename Part::value_type absent;
        return valueAt<rest...>(part ? *part : absent);
    } else {
        return valueAt<rest...>(part);
    }
}

template <auto... way>
bool differs(const Level& one, const Level& other)
{
    return valueAt<way...>(one) != valueAt<way...>(other);
}

template <auto... way>
void copy(Level& to, const Level& from)
{
    if (auto* member = find<way...>(to)) {
        *member = valueAt<way...>(from);
    }
}

template <auto... way>
std::optional<int> get(const Level& level)
{
    if constexpr (isOptional<TypeAt<way...>>) {
        return valueAt<way...>(level);
    } else {
        return static_cast<int>(valueAt<way...>(level));
    }
}

template <auto... way>
void set(Level& level, std::optional<int> value)
{
    if (auto* member = find<way...>(level)) {
        if constexpr (isOptional<TypeAt<way...>>) {
            *member = value;
        } else {
            *member = static_cast<TypeAt<way...>>(value.value_or(0));
        }
    }
}

/// A key under construction.
struct Row : KeySpec {
    constexpr Row only(RuleSet ruleSet)
    {
        rules = ruleSet;
        return *this;
    }
    constexpr Row describing()
    {
        role = KeyRole::Describes;
        return *this;
    }
    constexpr Row since(int version)
    {
        firstVersion = version;
        return *this;
    }
    constexpr Row inHundredths()
    {
        kind = Kind::Hundredths;
        return *this;
    }
    constexpr Row label(const char* text)
    {
        wording.label = text;
        return *this;
    }
    constexpr Row help(const char* text)
    {
        wording.help = text;
        return *this;
    }
    constexpr Row unit(const char* text)
    {
        wording.unit = text;
        return *this;
    }
    constexpr Row unset(const char* text)
    {
        wording.unset = text;
        return *this;
    }
};

constexpr Row rowFor(const char* path, KeySpec::Kind kind, const KeySpec::Member& member)
{
    const std::string_view text = path;
    const std::size_t dot = text.find('.');
    return {{.path = path,
             .group = text.substr(0, dot == std::string_view::npos ? 0 : dot),
             .name = text.substr(dot + 1),
             .kind = kind,
             .member = member}};
}

template <auto... way>
constexpr Row other(const char* path)
{
    return rowFor(path, KeySpec::Kind::Other, {differs<way...>, copy<way...>});
}

template <auto... way>
constexpr Row plain(const char* path, KeySpec::Kind kind, Range range)
{
    Row row = rowFor(path, kind, {differs<way...>, copy<way...>, get<way...>, set<way...>});
    row.range = range;
    return row;
}

template <auto... way>
constexpr Row flag(const char* path)
{
    return plain<way...>(path, KeySpec::Kind::Flag, {0, 1});
}

template <auto... way>
constexpr Row number(const char* path, Range range)
{
    return plain<way...>(path, KeySpec::Kind::Number, range);
}

template <auto... way>
constexpr Row choice(const char* path, std::span<const std::optional<RuleSet>> rulesOfWords = {})
{
    const std::span<const std::string_view> words = wordsFor<TypeAt<way...>>;
    Row row = plain<way...>(path, KeySpec::Kind::Choice, {0, static_cast<int>(words.size()) - 1});
    row.words = words;
    row.rulesOfWords = rulesOfWords;
    return row;
}

/// The way leads to the group's unknown keys. Its own member is whether it is there, and those.
template <auto... way>
constexpr Row group(const char* path)
{
    const auto differsAsGroup = [](const Level& one, const Level& other) {
        return (find<way...>(one) == nullptr) != (find<way...>(other) == nullptr)
               || differs<way...>(one, other);
    };
    const auto unknownKeys = [](const Level& level) { return find<way...>(level); };
    const auto setUnknownKeys = [](Level& level, UnknownKeys keys) {
        if (UnknownKeys* member = find<way...>(level)) {
            *member = std::move(keys);
        }
    };
    return rowFor(path, KeySpec::Kind::Group,
                  {.differs = differsAsGroup,
                   .copy = copy<way...>,
                   .unknownKeys = unknownKeys,
                   .setUnknownKeys = setUnknownKeys});
}

} // namespace chainfall::key_row
