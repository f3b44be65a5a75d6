#pragma once

#include "formats/fields/field.h"

namespace chainfall {

/// The members of an object, found in any letter case. An absent field has none.
class Fields {
public:
    explicit Fields(Field object);

    Field operator[](std::string_view key);
    /// Like [], and reports the key if it is missing.
    Field required(std::string_view key);

    /// Warns of the members that were never asked for, and returns them for saving.
    UnknownKeys leftOver();
    /// For objects whose keys are data, such as colours or columns: any other is an error.
    void refuseLeftOver();

private:
    Field fieldFor(const json::Value* value, std::string_view key) const;
    void warnOfUnknown(std::string_view key) const;
    std::optional<std::string_view> nearestKnownKey(std::string_view key) const;

    Field object_;
    std::span<const json::Member> members_;
    std::vector<bool> taken_;
    std::vector<std::string_view> known_;
};

/// Adds the members that Fields::leftOver() kept.
void appendUnknownKeys(json::Object& object, const UnknownKeys& keys);

} // namespace chainfall
