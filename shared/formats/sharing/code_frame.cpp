#include "formats/sharing/code_frame.h"

#include "formats/diagnostic.h"
#include "formats/fields/typed_text.h"
#include "formats/sharing/bits.h"

#include <algorithm>
#include <array>

namespace chainfall::sharing {
namespace {

constexpr int symbolCount = codeSymbols.size();
constexpr int lengthBase = symbolCount / 2; ///< The upper half says that another digit follows.
constexpr int checksumLength = 4;

/// The remainder by the largest prime that four symbols hold, so that no change within three
/// neighbouring symbols goes unnoticed.
std::string checksumOf(std::string_view symbols)
{
    constexpr std::int64_t prime = 14'776'331;
    std::int64_t sum = 1;
    for (const char symbol : symbols) {
        sum = (sum * symbolCount + valueOfSymbol(symbol)) % prime;
    }
    for (int place = 0; place < checksumLength; ++place) {
        sum = sum * symbolCount % prime;
    }
    sum = (prime - sum) % prime;
    std::string text;
    for (int place = 0; place < checksumLength; ++place, sum /= symbolCount) {
        text.insert(text.begin(), codeSymbols[sum % symbolCount]);
    }
    return text;
}

/// What mail and chat programs put into a long word: breaks, marks of quotation and hyphenation,
/// and no-break, soft and zero-width characters.
void skipWrapping(std::string_view& text)
{
    static constexpr auto marks = std::to_array<std::string_view>(
        {" ", "\n", "\r", "\t", ">", "-", "=", "\xc2\xa0", "\xc2\xad", "\xe2\x80\x8b",
         "\xe2\x80\x8c", "\xe2\x80\x8d", "\xe2\x80\xa8", "\xe2\x81\xa0", "\xef\xbb\xbf"});
    const auto begins = [&](std::string_view mark) { return text.starts_with(mark); };
    for (const auto* mark = marks.data(); mark != marks.data() + marks.size();) {
        if (begins(*mark)) {
            text.remove_prefix(mark->size());
            mark = marks.data();
        } else {
            ++mark;
        }
    }
}

bool isCodeSymbol(char letter)
{
    return (letter >= '0' && letter <= '9')
           || (lowerCase(letter) >= 'a' && lowerCase(letter) <= 'z');
}

bool takePrefix(std::string_view& text)
{
    std::string_view rest = text;
    for (const char letter : codePrefix) {
        if (letter != codePrefix.front()) {
            skipWrapping(rest);
        }
        if (rest.empty() || lowerCase(rest.front()) != letter) {
            return false;
        }
        rest.remove_prefix(1);
    }
    text = rest.substr(rest.starts_with("//") ? 2 : 0);
    return true;
}

/// Moves symbols from the front of the text to `symbols`. It stops at the next code.
bool takeSymbols(std::string_view& text, std::string& symbols, qint64 count)
{
    for (; count > 0; --count) {
        if (!text.empty() && !isCodeSymbol(text.front())) {
            skipWrapping(text);
        }
        if (std::string_view rest = text;
            text.empty() || !isCodeSymbol(text.front()) || takePrefix(rest)) {
            return false;
        }
        symbols += text.front();
        text.remove_prefix(1);
    }
    return true;
}

/// `symbols` has the version. Returns the cause of a failure.
std::optional<QString> takeContent(std::string_view& text, std::string symbols,
                                   std::string& content)
{
    const QString cutShort = Formats::tr("this code is cut short or damaged; copy all of it again");
    qint64 length = 0;
    for (qint64 weight = 1, digit = lengthBase; digit >= lengthBase; weight *= lengthBase) {
        if (!takeSymbols(text, symbols, 1)) {
            return cutShort;
        }
        digit = valueOfSymbol(symbols.back());
        length += weight * (digit % lengthBase);
        if (length > longestCodeContent || weight > longestCodeContent) {
            return Formats::tr("this code is damaged, or longer than the limit of %1 characters")
                .arg(longestCodeContent);
        }
    }
    std::string checksum;
    if (!takeSymbols(text, symbols, length) || !takeSymbols(text, checksum, checksumLength)) {
        return cutShort;
    }
    if (checksum != checksumOf(symbols)) {
        return Formats::tr("this code is damaged: a character is wrong or missing");
    }
    content = symbols.substr(symbols.size() - length);
    return std::nullopt;
}

FoundCode codeAfterPrefix(std::string_view& text, const std::string& versionSymbol)
{
    FoundCode code;
    code.fault = takeContent(text, versionSymbol, code.content);
    const int version = valueOfSymbol(versionSymbol.front());
    if (version > codeVersion && version <= 9) {
        code.isNewer = true;
        code.fault =
            (code.fault ? Formats::tr("this code is damaged, or is version %1 and needs a "
                                      "newer Chainfall")
                        : Formats::tr("this code is version %1, and needs a newer Chainfall"))
                .arg(version);
    } else if (version != codeVersion && !code.fault) {
        code.fault = Formats::tr("this code is damaged: a character is wrong or missing");
    }
    return code;
}

} // namespace

std::string framed(std::string_view content, int version)
{
    std::string symbols(1, codeSymbols[version]);
    std::size_t length = content.size();
    for (; length >= lengthBase; length /= lengthBase) {
        symbols += codeSymbols[lengthBase + length % lengthBase];
    }
    symbols += codeSymbols[length];
    symbols += content;
    return std::string(codePrefix) + symbols + checksumOf(symbols);
}

std::optional<FoundCode> takeCode(std::string_view& text)
{
    while (!text.empty()) {
        if (!takePrefix(text)) {
            const auto begins = [](char letter) { return lowerCase(letter) == codePrefix.front(); };
            text.remove_prefix(std::find_if(text.begin() + 1, text.end(), begins) - text.begin());
            continue;
        }
        const bool hasGap = text.empty() || !isCodeSymbol(text.front());
        if (std::string version; takeSymbols(text, version, 1)) {
            FoundCode code = codeAfterPrefix(text, version);
            code.mayBeProse = hasGap;
            return code;
        }
    }
    return std::nullopt;
}

} // namespace chainfall::sharing
