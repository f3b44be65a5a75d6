#include "formats/json/reader.h"

#include "formats/json/decoding.h"
#include "formats/json/loose_text.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace chainfall::json {
namespace {

/// The parser's own explanation, without its error code, position and echo of the input.
QString explanationOf(const std::exception& error)
{
    static const QRegularExpression noise(
        QStringLiteral(
            R"(^\[json[^\]]*\] (parse error[^:]*: )?(syntax error while parsing [a-z ]* - )?|; last read: .*$)"),
        QRegularExpression::DotMatchesEverythingOption);
    constexpr qsizetype longest = 200;
    return QString::fromUtf8(error.what()).remove(noise).left(longest);
}

/// Builds values from the parser's events. The parser's own tree would drop repeated keys
/// and round long numbers.
class TreeBuilder : public nlohmann::json::json_sax_t {
public:
    bool null() override
    {
        nextValue();
        return true;
    }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(number_integer_t number) override
    {
        return add(Number{std::to_string(number)});
    }
    bool number_unsigned(number_unsigned_t number) override
    {
        return add(Number{std::to_string(number)});
    }
    bool number_float(number_float_t /*rounded*/, const string_t& text) override
    {
        // The parser puts the decimal point of the user's locale into this text.
        Number number{text};
        std::ranges::replace(number.text, ',', '.');
        return add(std::move(number));
    }
    bool string(string_t& text) override { return add(text); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Object{}); }
    bool start_array(std::size_t /*size*/) override { return open(Array{}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& text) override
    {
        open_.back().as<Object>()->push_back({text, {}});
        return true;
    }
    bool parse_error(std::size_t bytesRead, const std::string& token,
                     const nlohmann::json::exception& error) override
    {
        cause_ = explanationOf(error);
        const bool isWholeString = cause_.startsWith(QLatin1String("unexpected string"));
        errorOffset_ = bytesRead - std::min(bytesRead, isWholeString ? token.size() : 1);
        return false;
    }

    Value takeRoot() { return std::move(root_); }
    const QString& cause() const { return cause_; }
    std::size_t errorOffset() const { return errorOffset_; }

private:
    /// The place for the value that comes next, which holds null so far.
    Value& nextValue()
    {
        if (open_.empty()) {
            return root_;
        }
        auto* items = open_.back().as<Array>();
        return items ? items->emplace_back() : open_.back().as<Object>()->back().value;
    }

    template <typename Content>
    bool add(Content&& content)
    {
        nextValue() = Value(std::forward<Content>(content));
        return true;
    }

    bool open(Value container)
    {
        open_.push_back(std::move(container));
        return true;
    }

    bool close()
    {
        Value finished = std::move(open_.back());
        open_.pop_back();
        return add(std::move(finished));
    }

    Value root_;
    std::vector<Value> open_;
    QString cause_;
    std::size_t errorOffset_ = 0;
};

QString placeAt(std::string_view text, std::size_t offset)
{
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const qsizetype column = QString::fromUtf8(line.data(), std::ssize(line)).size() + 1;
    return Formats::tr("line %1, column %2").arg(std::ranges::count(before, '\n') + 1).arg(column);
}

} // namespace

std::optional<Value> read(const QByteArray& bytes, Diagnostics& diagnostics)
{
    const auto fail = [&](const QString& place, const QString& cause) {
        diagnostics.push_back(Diagnostic::error(place, cause));
        return std::nullopt;
    };
    const std::optional<std::string> text = decodeText(bytes, diagnostics);
    if (!text) {
        return std::nullopt;
    }
    if (text->find_first_not_of(" \t\n") == std::string::npos) {
        return fail({}, Formats::tr("the file is empty"));
    }
    const LooseText loose(*text);
    if (const auto comment = loose.openComment()) {
        return fail(placeAt(*text, *comment), Formats::tr("this comment is never closed"));
    }
    if (const auto bracket = loose.tooDeep()) {
        return fail(placeAt(*text, *bracket),
                    Formats::tr("brackets are nested more than %1 deep").arg(deepestNesting));
    }
    TreeBuilder builder;
    if (nlohmann::json::sax_parse(loose.strict(), &builder)) {
        return builder.takeRoot();
    }
    return fail(placeAt(*text, loose.typedOffset(builder.errorOffset())),
                Formats::tr("not valid JSON (%1)").arg(builder.cause()));
}

Value reread(const std::string& written)
{
    TreeBuilder builder;
    nlohmann::json::sax_parse(written, &builder);
    return builder.takeRoot();
}

} // namespace chainfall::json
