#include "formats/json/reader.h"

#include "formats/json/decoding.h"
#include "formats/json/tokens.h"
#include "model/validate.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace chainfall::json {
namespace {

/// Room for the moves of many hours. Parsing a string takes several times its size in memory.
constexpr std::size_t longestValueInMiB = 8;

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

/// Finds what can be refused before any memory is spent on it.
class LimitWatch {
public:
    explicit LimitWatch(int deepest) : deepest_(deepest) { }

    /// Takes each token in turn.
    std::optional<QString> faultAt(const Token& token)
    {
        if (token.kind == Token::Kind::EndlessComment) {
            return Formats::tr("this comment is never closed");
        }
        if (token.text.size() > longestValueInMiB * 1024 * 1024) {
            return Formats::tr("this value is longer than the limit of %1 MiB")
                .arg(longestValueInMiB);
        }
        const int added = token.beginsValue() ? 1 : 0;
        const int wasKey = token.kind == Token::Kind::Colon ? 1 : 0;
        if ((values_ += added - wasKey) > mostValues) {
            return Formats::tr("the file has more than the limit of %1 values").arg(mostValues);
        }
        if (!items_.empty() && (items_.back() += added - wasKey) > mostItems) {
            return Formats::tr("this list has more than the limit of %1 items").arg(mostItems);
        }
        if (token.kind == Token::Kind::Open) {
            items_.push_back(0);
        } else if (token.kind == Token::Kind::Close && !items_.empty()) {
            items_.pop_back();
        }
        if (std::ssize(items_) > deepest_) {
            return Formats::tr("brackets are nested more than %1 deep").arg(deepest_);
        }
        return std::nullopt;
    }

private:
    int deepest_;
    int values_ = 0;
    std::vector<int> items_; ///< In each bracket that is open.
};

std::optional<Diagnostic> obviousFaultOf(std::string_view text, int deepest)
{
    Tokens tokens(text);
    LimitWatch watch(deepest);
    for (Token token = tokens.next(); token.kind != Token::Kind::End; token = tokens.next()) {
        if (const auto cause = watch.faultAt(token)) {
            return Diagnostic::error(placeAt(text, tokens.offsetOf(token)), *cause);
        }
    }
    return std::nullopt;
}

} // namespace

QString placeAt(std::string_view text, std::size_t offset)
{
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return Formats::tr("line %1, column %2")
        .arg(std::ranges::count(before, '\n') + 1)
        .arg(charactersIn(line) + 1);
}

std::optional<Value> read(const QByteArray& bytes, Diagnostics& diagnostics, Syntax syntax)
{
    const std::optional<std::string> text = decodeText(bytes, diagnostics);
    return text ? parse(*text, diagnostics, syntax) : std::nullopt;
}

std::optional<Value> parse(std::string_view text, Diagnostics& diagnostics, Syntax syntax)
{
    const auto fail = [&](const Diagnostic& error) {
        diagnostics.push_back(error);
        return std::nullopt;
    };
    if (Tokens(text).next().kind == Token::Kind::End) {
        return fail(Diagnostic::error({}, Formats::tr("the file is empty")));
    }
    if (const auto fault = obviousFaultOf(text, syntax.deepest)) {
        return fail(*fault);
    }
    TreeBuilder builder;
    if (nlohmann::json::sax_parse(strictTextOf(text, syntax.dialect), &builder)) {
        return builder.takeRoot();
    }
    return fail(
        Diagnostic::error(placeAt(text, typedOffsetOf(text, syntax.dialect, builder.errorOffset())),
                          Formats::tr("not valid JSON (%1)").arg(builder.cause())));
}

Value reread(const std::string& written)
{
    TreeBuilder builder;
    nlohmann::json::sax_parse(written, &builder);
    return builder.takeRoot();
}

} // namespace chainfall::json
