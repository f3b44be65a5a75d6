#include "formats/json/writer.h"

#include <algorithm>

namespace chainfall::json {
namespace {

bool needsLines(const Value& value)
{
    if (const auto* items = value.as<Array>()) {
        return items->size() > 1
               || (items->size() == 1 && items->front().as<std::string>() == nullptr);
    }
    constexpr std::size_t mostOnOneLine = 5;
    const auto* members = value.as<Object>();
    const auto memberNeedsLines = [](const Member& member) { return needsLines(member.value); };
    return members != nullptr
           && (members->size() > mostOnOneLine || std::ranges::any_of(*members, memberNeedsLines));
}

class Writer {
public:
    explicit Writer(bool mayBreakLines) : mayBreakLines_(mayBreakLines) { }

    std::string textOf(const Value& value)
    {
        put(value);
        return std::move(text_);
    }

private:
    void put(const Value& value)
    {
        const bool onLines = mayBreakLines_ && (depth_ == 0 || needsLines(value));
        if (const auto* flag = value.as<bool>()) {
            text_ += *flag ? "true" : "false";
        } else if (const auto* number = value.as<Number>()) {
            text_ += number->text;
        } else if (const auto* text = value.as<std::string>()) {
            putString(*text);
        } else if (const auto* items = value.as<Array>()) {
            putList(*items, "[]", onLines ? "\n" : "");
        } else if (const auto* members = value.as<Object>()) {
            putList(*members, "{}", onLines ? "\n" : " ");
        } else {
            text_ += "null";
        }
    }

    void put(const Member& member)
    {
        putString(member.key);
        text_ += ": ";
        put(member.value);
    }

    template <typename List>
    void putList(const List& list, std::string_view brackets, std::string_view padding)
    {
        text_ += brackets.front();
        ++depth_;
        for (const auto& item : list) {
            const bool isFirst = &item == &list.front();
            text_ += isFirst ? "" : ",";
            pad(isFirst || !padding.empty() ? padding : " ");
            put(item);
        }
        --depth_;
        pad(list.empty() ? "" : padding);
        text_ += brackets.back();
    }

    void pad(std::string_view padding)
    {
        text_ += padding;
        if (padding == "\n") {
            constexpr std::size_t deepestIndent = 12; // Or deep nesting would swell a file.
            text_.append(2 * std::min(depth_, deepestIndent), ' ');
        }
    }

    void putString(const std::string& text)
    {
        constexpr std::string_view escaped = "\"\\\n\t\r";
        constexpr std::string_view escapeLetters = "\"\\ntr";
        constexpr std::string_view hexDigits = "0123456789abcdef";
        text_ += '"';
        for (const char character : text) {
            const auto byte = static_cast<unsigned char>(character);
            if (const auto index = escaped.find(character); index != std::string_view::npos) {
                text_ += {'\\', escapeLetters[index]};
            } else if (byte < ' ') {
                text_ += {'\\', 'u', '0', '0', hexDigits[byte / 16], hexDigits[byte % 16]};
            } else {
                text_ += character;
            }
        }
        text_ += '"';
    }

    bool mayBreakLines_;
    std::string text_;
    std::size_t depth_ = 0;
};

} // namespace

std::string write(const Value& value)
{
    return Writer(true).textOf(value) + '\n';
}

std::string writeInline(const Value& value)
{
    return Writer(false).textOf(value);
}

} // namespace chainfall::json
