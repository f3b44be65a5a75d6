#include "formats/fields.h"

#include "formats/fault_text.h"
#include "formats/json/reader.h"
#include "formats/json/writer.h"

#include <algorithm>
#include <charconv>
#include <climits>
#include <numeric>
#include <set>

namespace chainfall {
namespace {

bool isSpace(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r';
}

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

char lowerCase(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

template <typename Integer>
std::optional<Integer> parseInteger(std::string_view text)
{
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    Integer number = 0;
    const auto result = std::from_chars(text.data(), text.data() + text.size(), number);
    return result.ec == std::errc() && result.ptr == text.data() + text.size()
               ? std::optional(number)
               : std::nullopt;
}

/// A decimal number times a power of ten, if that is whole and not negative. It works on the
/// digits, since floating point would round.
std::optional<std::uint64_t> parseScaled(std::string_view text, int decimals)
{
    constexpr int mostDigits = 20;
    const std::size_t exponentAt = text.find_first_of("eE");
    const auto exponent = exponentAt == std::string_view::npos
                              ? std::optional<short>(0)
                              : parseInteger<short>(text.substr(exponentAt + 1));
    std::string digits(text.substr(0, exponentAt));
    if (!exponent || digits.find_first_of("0123456789") == std::string::npos) {
        return std::nullopt;
    }
    long long shift = decimals + *exponent;
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        digits.erase(point, 1);
        shift -= static_cast<long long>(digits.size() - point);
    }
    for (; shift < 0 && digits.ends_with('0'); ++shift) {
        digits.pop_back();
    }
    if (digits.empty()) {
        return 0;
    }
    return shift < 0 || shift > mostDigits ? std::nullopt
                                           : parseInteger<std::uint64_t>(digits.append(shift, '0'));
}

std::size_t editDistance(std::string_view one, std::string_view other)
{
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t index = 1; index < row.size(); ++index) {
            const std::size_t replaced =
                diagonal + (lowerCase(letter) == lowerCase(other[index - 1]) ? 0 : 1);
            diagonal =
                std::exchange(row[index], std::min({replaced, row[index] + 1, row[index - 1] + 1}));
        }
    }
    return row.back();
}

QString listOf(std::span<const std::string_view> words)
{
    QStringList quoted;
    std::ranges::transform(words, std::back_inserter(quoted), inQuotes);
    return quoted.join(QLatin1String(", "));
}

} // namespace

bool sameWord(std::string_view typed, std::string_view word)
{
    return std::ranges::equal(trimmed(typed), word, {}, lowerCase, lowerCase);
}

Field::Field(const json::Value* value, std::string place, Diagnostics& diagnostics)
    : value_(value && !value->isNull() ? value : nullptr)
    , place_(std::move(place))
    , diagnostics_(&diagnostics)
{
}

std::optional<bool> Field::flag() const
{
    if (!value_) {
        return std::nullopt;
    }
    if (const auto* flag = value_->as<bool>()) {
        return *flag;
    }
    const auto* text = value_->as<std::string>();
    if (text && (sameWord(*text, "true") || sameWord(*text, "false"))) {
        return sameWord(*text, "true");
    }
    return expected(Formats::tr("true or false"));
}

std::optional<int> Field::number(Range range) const
{
    if (!value_) {
        return std::nullopt;
    }
    const auto number = scaled(0);
    if (number && *number <= INT_MAX && range.contains(static_cast<int>(*number))) {
        return static_cast<int>(*number);
    }
    return expected(textOf(range));
}

std::optional<int> Field::hundredths(Range range) const
{
    if (!value_) {
        return std::nullopt;
    }
    const auto number = scaled(2);
    if (number && *number <= INT_MAX && range.contains(static_cast<int>(*number))) {
        return static_cast<int>(*number);
    }
    return expected(Formats::tr("a number from %1 to %2 with at most two decimals")
                        .arg(range.low / 100)
                        .arg(range.high / 100));
}

std::optional<Seed> Field::seed() const
{
    if (!value_) {
        return std::nullopt;
    }
    const auto number = scaled(0);
    return number ? number : expected(Formats::tr("a whole number from 0 to %1").arg(UINT64_MAX));
}

std::optional<std::string> Field::string() const
{
    if (!value_) {
        return std::nullopt;
    }
    if (const auto* text = value_->as<std::string>()) {
        return *text;
    }
    if (const auto* number = value_->as<json::Number>()) {
        return number->text;
    }
    return expected(Formats::tr("text in quotation marks"));
}

std::optional<std::string> Field::text() const
{
    std::optional<std::string> text = string();
    if (text && !fitsTextLimit(*text)) {
        return error(
            causeOf({.cause = Fault::Cause::TextTooLong, .key = {}, .range = ranges::textLength}));
    }
    return text;
}

std::optional<Cell> Field::cell() const
{
    if (!value_) {
        return std::nullopt;
    }
    const auto* text = value_->as<std::string>();
    const auto cell = text ? cellNamed(trimmed(*text)) : std::nullopt;
    return cell ? cell : expected(Formats::tr("a cell such as \"c4\""));
}

std::vector<Field> Field::items() const
{
    std::vector<Field> fields;
    if (!value_) {
        return fields;
    }
    const auto* items = value_->as<json::Array>();
    if (!items) {
        expected(Formats::tr("a list in [ ]"));
        return fields;
    }
    for (std::size_t index = 0; index < items->size(); ++index) {
        if (!(*items)[index].isNull()) {
            fields.emplace_back(&(*items)[index], place_ + ' ' + std::to_string(index + 1),
                                *diagnostics_);
        }
    }
    return fields;
}

std::nullopt_t Field::error(const QString& cause, std::optional<Cell> cell) const
{
    report(*diagnostics_,
           {Diagnostic::Severity::Error, QString::fromStdString(place_), cause, cell});
    return std::nullopt;
}

void Field::refuseLength() const
{
    error(Formats::tr("has more than the limit of %1 items").arg(json::mostItems));
}

void Field::warn(const QString& cause) const
{
    report(*diagnostics_, Diagnostic::warning(QString::fromStdString(place_), cause));
}

std::optional<int> Field::indexAmong(std::span<const std::string_view> words) const
{
    if (!value_) {
        return std::nullopt;
    }
    const auto* text = value_->as<std::string>();
    for (int index = 0; index < std::ssize(words); ++index) {
        if (text && sameWord(*text, words[index])) {
            return index;
        }
    }
    return expected(Formats::tr("one of %1").arg(listOf(words)));
}

std::optional<std::uint64_t> Field::scaled(int decimals) const
{
    if (const auto* number = value_->as<json::Number>()) {
        return parseScaled(number->text, decimals);
    }
    const auto* text = value_->as<std::string>();
    return text ? parseScaled(trimmed(*text), decimals) : std::nullopt;
}

std::nullopt_t Field::expected(const QString& what) const
{
    const auto* text = value_->as<std::string>();
    return error(Formats::tr("must be %1, not %2")
                     .arg(what, inQuotes(text ? *text : json::writeInline(*value_))));
}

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
    object_.error(Formats::tr("%1 is not one of %2").arg(key, listOf(known_)));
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
