#include "formats/json/value.h"

namespace chainfall::json {

Value::Value(bool flag) : content_(flag) { }

Value::Value(int number) : content_(Number{std::to_string(number)}) { }

Value::Value(Number number) : content_(std::move(number)) { }

Value::Value(std::string text) : content_(std::move(text)) { }

Value::Value(const char* text) : content_(std::string(text)) { }

Value::Value(Array items) : content_(std::move(items)) { }

Value::Value(Object members) : content_(std::move(members)) { }

const Value* Value::find(std::string_view key) const
{
    if (const auto* members = as<Object>()) {
        for (const Member& member : *members) {
            if (member.key == key) {
                return &member.value;
            }
        }
    }
    return nullptr;
}

} // namespace chainfall::json
