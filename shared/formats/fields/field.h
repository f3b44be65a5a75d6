#pragma once

// Reading typed values out of JSON that people wrote. Whatever is wrong is reported with its
// place and then treated as absent, so that one pass finds every fault.

#include "formats/diagnostic.h"
#include "formats/fields/words.h"
#include "formats/json/value.h"
#include "model/validate.h"

#include <span>

namespace chainfall {

/// One value, which may be absent, and its place.
class Field {
public:
    Field(const json::Value* value, std::string place, Diagnostics& diagnostics);

    /// Null counts as absent.
    explicit operator bool() const { return value_ != nullptr; }
    const json::Value* value() const { return value_; }
    const std::string& place() const { return place_; }
    Diagnostics& diagnostics() const { return *diagnostics_; }

    std::optional<bool> flag() const;
    std::optional<int> number(Range range) const;
    /// A number with at most two decimals, in hundredths.
    std::optional<int> hundredths(Range range) const;
    std::optional<Seed> seed() const;
    /// Of any length.
    std::optional<std::string> string() const;
    /// No longer than a text may be.
    std::optional<std::string> text() const;
    std::optional<Cell> cell() const;
    std::vector<Field> items() const;

    std::optional<int> indexAmong(std::span<const std::string_view> words) const;
    template <typename Choice>
    std::optional<Choice> word() const
    {
        const std::optional<int> index = indexAmong(wordsFor<Choice>);
        return index ? std::optional(static_cast<Choice>(*index)) : std::nullopt;
    }

    std::nullopt_t error(const QString& cause, std::optional<Cell> cell = {}) const;
    /// Reports that a string holds more rows than a list may.
    void refuseLength() const;
    void warn(const QString& cause) const;

private:
    std::optional<std::uint64_t> scaled(int decimals) const;
    std::nullopt_t expected(const QString& what) const;

    const json::Value* value_;
    std::string place_;
    Diagnostics* diagnostics_;
};

} // namespace chainfall
