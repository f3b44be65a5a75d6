#include "formats/sharing/compact_values.h"

#include "formats/fields/typed_text.h"

namespace chainfall::sharing {
namespace {

constexpr std::string_view rowLetters = "RGBYPCO!X.";
constexpr int widestRow = 10;
constexpr int usualRowWidth = 6;
constexpr int mostRowsInCode = 30;

template <typename Type>
const Type& contentOf(const json::Value* value)
{
    const Type* content = value ? value->as<Type>() : nullptr;
    if (!content) {
        throw Misfit{};
    }
    return *content;
}

std::uint64_t wholeNumberOf(std::string_view digits)
{
    if (const auto number = parseScaled(digits, 0)) {
        return *number;
    }
    throw Misfit{};
}

std::uint64_t wholeNumberIn(const json::Value* value)
{
    return wholeNumberOf(contentOf<json::Number>(value).text);
}

void writeWholeNumber(BitWriter& bits, const json::Value& value)
{
    bits.number(wholeNumberIn(&value));
}

json::Value readWholeNumber(BitReader& bits)
{
    return json::Number{std::to_string(bits.number())};
}

void writeShortText(BitWriter& bits, const json::Value& value)
{
    constexpr std::size_t longest = 160; // A longer one gains by compression.
    const auto& text = contentOf<std::string>(&value);
    if (text.size() > longest) {
        throw Misfit{};
    }
    bits.bytes(text);
}

json::Value readShortText(BitReader& bits)
{
    return bits.bytes();
}

/// Each column from its highest block down.
std::vector<std::string> columnsOf(const json::Array& rows)
{
    std::vector<std::string> columns(contentOf<std::string>(rows.data()).size());
    for (const json::Value& row : rows) {
        const auto& letters = contentOf<std::string>(&row);
        for (std::size_t index = 0; index < std::min(letters.size(), columns.size()); ++index) {
            if (letters[index] != '.' || !columns[index].empty()) {
                columns[index] += letters[index];
            }
        }
    }
    return columns;
}

void writeLetterRows(BitWriter& bits, const json::Value& value)
{
    const auto& rows = contentOf<json::Array>(&value);
    bits.choice(rows.size(), mostRowsInCode + 1);
    if (rows.empty()) {
        return;
    }
    const std::vector<std::string> columns = columnsOf(rows);
    bits.flag(columns.size() == usualRowWidth);
    if (columns.size() != usualRowWidth) {
        bits.choice(columns.size() - 1, widestRow);
    }
    std::string used;
    for (const char letter : rowLetters) {
        const bool isUsed = std::ranges::any_of(columns, [&](const std::string& column) {
            return column.find(letter) != std::string::npos;
        });
        bits.flag(isUsed);
        used.append(isUsed ? 1 : 0, letter);
    }
    const bool isFull = std::ranges::all_of(
        columns, [&](const std::string& column) { return column.size() == rows.size(); });
    bits.flag(isFull);
    for (const std::string& column : columns) {
        if (!isFull) {
            bits.choice(column.size(), rows.size() + 1);
        }
        for (const char letter : column) {
            bits.choice(used.find(letter), used.size());
        }
    }
}

json::Value readLetterRows(BitReader& bits)
{
    const int height = bits.choice(mostRowsInCode + 1);
    if (height == 0) {
        return json::Array();
    }
    const int width = bits.flag() ? usualRowWidth : bits.choice(widestRow) + 1;
    std::string used;
    for (const char letter : rowLetters) {
        used.append(bits.flag() ? 1 : 0, letter);
    }
    const bool isFull = bits.flag();
    std::vector<std::string> rows(height, std::string(width, '.'));
    for (int column = 0; column < width; ++column) {
        for (int row = isFull ? 0 : height - bits.choice(height + 1); row < height; ++row) {
            rows[row][column] = used[bits.choice(static_cast<int>(used.size()))];
        }
    }
    return json::Array(rows.begin(), rows.end());
}

constexpr std::string_view hiddenLetters = rowLetters.substr(0, rowLetters.size() - 1);

void writeOneSlab(BitWriter& bits, const json::Value& slab)
{
    const std::string_view at = contentOf<std::string>(slab.find("at"));
    bits.choice(at.at(0) - 'a', usualRowWidth);
    bits.choice(wholeNumberOf(at.substr(1)) - 1, mostRowsInCode);
    bits.choice(wholeNumberIn(slab.find("width")) - 1, usualRowWidth);
    bits.number(wholeNumberIn(slab.find("height")) - 1);
    bits.flag(slab.find("kind") != nullptr);
    const json::Value* hides = slab.find("hides");
    bits.flag(hides != nullptr);
    for (const json::Value& row : hides ? contentOf<json::Array>(hides) : json::Array()) {
        for (const char letter : contentOf<std::string>(&row)) {
            bits.choice(hiddenLetters.find(letter), hiddenLetters.size());
        }
    }
}

json::Value readOneSlab(BitReader& bits)
{
    std::string at(1, static_cast<char>('a' + bits.choice(usualRowWidth)));
    at += std::to_string(bits.choice(mostRowsInCode) + 1);
    const int width = bits.choice(usualRowWidth) + 1;
    const int height = bits.numberUpTo(mostRowsInCode - 1) + 1;
    json::Object slab{{"at", at}, {"width", width}, {"height", height}};
    if (bits.flag()) {
        slab.push_back({"kind", "metal"});
    }
    if (bits.flag()) {
        std::vector<std::string> rows(height, std::string(width, '.'));
        for (std::string& row : rows) {
            std::ranges::generate(row,
                                  [&] { return hiddenLetters[bits.choice(hiddenLetters.size())]; });
        }
        slab.push_back({"hides", json::Array(rows.begin(), rows.end())});
    }
    return slab;
}

void writeSlabList(BitWriter& bits, const json::Value& value)
{
    const auto& slabs = contentOf<json::Array>(&value);
    bits.number(slabs.size());
    for (const json::Value& slab : slabs) {
        writeOneSlab(bits, slab);
    }
}

json::Value readSlabList(BitReader& bits)
{
    json::Array slabs(bits.numberUpTo(usualRowWidth * mostRowsInCode));
    std::ranges::generate(slabs, [&] { return readOneSlab(bits); });
    return slabs;
}

} // namespace

const CompactForm compactNumber{writeWholeNumber, readWholeNumber};
const CompactForm compactText{writeShortText, readShortText};
const CompactForm compactRows{writeLetterRows, readLetterRows};
const CompactForm compactSlabs{writeSlabList, readSlabList};

} // namespace chainfall::sharing
