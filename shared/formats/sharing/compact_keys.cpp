#include "formats/sharing/compact_keys.h"

#include "formats/json/reader.h"
#include "formats/json/writer.h"
#include "formats/sharing/compact_values.h"

#include <array>

namespace chainfall::sharing {
namespace {

/// A key with either one fixed value, or any that has the form.
struct Phrase {
    std::string_view group;
    std::string_view key;
    std::string_view fixedJson = {};
    const CompactForm* form = nullptr;
};

// Version 1 of the code is this list: add nothing, and move nothing. A key that is not here
// travels as JSON.
constexpr auto phrases = std::to_array<Phrase>({
    {"", "board", {}, &compactRows},
    {"limits", "moves", {}, &compactNumber},
    {"goal", "clearAll", "true"},
    {"", "swaps", R"("settled")"},
    {"", "garbage", {}, &compactSlabs},
    {"goal", "garbage", R"("cleared")"},
    {"", "fill", R"("stone")"},
    {"", "garbageBreak", R"("row")"},
    {"goal", "chain", {}, &compactNumber},
    {"goal", "combo", {}, &compactNumber},
    {"", "title", {}, &compactText},
    {"", "hint", {}, &compactText},
    {"", "solution", {}, &compactText},
    {"", "tempo", {}, &compactNumber},
    {"", "start", R"("firstSwap")"},
    {"", "start", R"("firstInput")"},
    {"", "start", R"("countdown")"},
    {"limits", "oneChain", "true"},
    {"goal", "garbage", R"("hit")"},
    {"", "cursor", {}, &compactText},
    {"", "reveals", {}, &compactRows},
    {"", "rise", "{}"},
    {"rise", "speed", {}, &compactNumber},
    {"rise", "stop", {}, &compactNumber},
    {"rise", "shake", {}, &compactNumber},
    {"rise", "rows", {}, &compactRows},
    {"", "rules", R"("cascade")"},
    {"", "fill", R"("none")"},
    {"", "swaps", R"("free")"},
    {"", "lineClears", "true"},
    {"", "blasts", "true"},
    {"", "stuck", R"("shuffle")"},
    {"", "colors", {}, &compactNumber},
    {"", "seed", {}, &compactNumber},
    {"goal", "score", {}, &compactNumber},
    {"goal", "rows", {}, &compactNumber},
    {"goal", "survive", {}, &compactNumber},
    {"limits", "seconds", {}, &compactNumber},
});

json::Object::iterator memberNamed(json::Object& object, std::string_view key)
{
    return std::ranges::find(object, key, &json::Member::key);
}

/// Null if there is no such group.
json::Object* groupIn(json::Object& keys, std::string_view group)
{
    if (group.empty()) {
        return &keys;
    }
    const auto found = memberNamed(keys, group);
    return found == keys.end() ? nullptr : found->value.as<json::Object>();
}

/// The bits of a value, if exactly that value is read back from them.
std::optional<BitWriter> bitsFor(const Phrase& phrase, const json::Value& value)
{
    BitWriter bits;
    std::string readBack(phrase.fixedJson);
    if (phrase.form) {
        try {
            phrase.form->write(bits, value);
            BitReader reader(bits.symbols());
            readBack = json::writeInline(phrase.form->read(reader));
        } catch (const Misfit&) {
            return std::nullopt;
        }
    }
    return readBack == json::writeInline(value) ? std::optional(bits) : std::nullopt;
}

std::optional<BitWriter> takePhrase(const Phrase& phrase, json::Object& keys)
{
    json::Object* group = groupIn(keys, phrase.group);
    if (group == nullptr || memberNamed(*group, phrase.key) == group->end()) {
        return std::nullopt;
    }
    const auto member = memberNamed(*group, phrase.key);
    std::optional<BitWriter> bits = bitsFor(phrase, member->value);
    if (bits) {
        group->erase(member);
        if (group != &keys && group->empty()) {
            keys.erase(memberNamed(keys, phrase.group));
        }
    }
    return bits;
}

} // namespace

void writeCompactKeys(BitWriter& bits, json::Object& keys)
{
    BitWriter taken;
    int count = 0;
    int skipped = 0;
    for (const Phrase& phrase : phrases) {
        if (const auto value = takePhrase(phrase, keys)) {
            taken.number(std::exchange(skipped, 0));
            taken.append(*value);
            ++count;
        } else {
            ++skipped;
        }
    }
    bits.number(count);
    bits.append(taken);
}

void readCompactKeys(BitReader& bits, json::Object& keys)
{
    std::size_t next = 0;
    for (int left = bits.numberUpTo(phrases.size()); left > 0; --left, ++next) {
        next += bits.numberUpTo(phrases.size());
        if (next >= phrases.size()) {
            throw Misfit{};
        }
        const Phrase& phrase = phrases[next];
        if (!groupIn(keys, phrase.group)) {
            keys.push_back({std::string(phrase.group), json::Object()});
        }
        json::Object* group = groupIn(keys, phrase.group);
        if (!group) {
            throw Misfit{};
        }
        group->push_back(
            {std::string(phrase.key),
             phrase.form ? phrase.form->read(bits) : json::reread(std::string(phrase.fixedJson))});
    }
}

} // namespace chainfall::sharing
