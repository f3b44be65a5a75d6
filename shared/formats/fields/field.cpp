#include "formats/fields/field.h"

#include "formats/fault_text.h"
#include "formats/fields/typed_text.h"
#include "formats/json/reader.h"
#include "formats/json/writer.h"

#include <climits>

namespace chainfall {
namespace {

std::optional<int> numberWithin(Range range, std::optional<std::uint64_t> number)
{
    if (number && *number <= INT_MAX && range.contains(static_cast<int>(*number))) {
        return static_cast<int>(*number);
    }
    return std::nullopt;
}

} // namespace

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
    if (const auto number = numberWithin(range, scaled(0))) {
        return number;
    }
    return expected(textOf(range));
}

std::optional<int> Field::hundredths(Range range) const
{
    if (!value_) {
        return std::nullopt;
    }
    if (const auto number = numberWithin(range, scaled(2))) {
        return number;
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
    return expected(Formats::tr("one of %1").arg(listInQuotes(words)));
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

} // namespace chainfall
