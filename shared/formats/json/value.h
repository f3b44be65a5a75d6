#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace chainfall::json {

class Value;
struct Member;

using Array = std::vector<Value>;
/// Members keep their order, and a repeated key is kept twice so that it can be reported.
using Object = std::vector<Member>;

/// A number as it was written, so that nothing is rounded or wrapped on the way in.
struct Number {
    std::string text;
};

class Value {
public:
    Value() = default;
    Value(bool flag);
    Value(int number);
    Value(Number number);
    Value(std::string text);
    Value(const char* text);
    Value(Array items);
    Value(Object members);

    bool isNull() const { return content_.index() == 0; }

    /// Null unless the value is of that type.
    template <typename Type>
    const Type* as() const
    {
        return std::get_if<Type>(&content_);
    }
    template <typename Type>
    Type* as()
    {
        return std::get_if<Type>(&content_);
    }

    /// The first member with exactly this key, if this is an object that has one.
    const Value* find(std::string_view key) const;

private:
    std::variant<std::monostate, bool, Number, std::string, Array, Object> content_;
};

struct Member {
    std::string key;
    Value value;
};

} // namespace chainfall::json
