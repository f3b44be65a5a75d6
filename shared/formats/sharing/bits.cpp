#include "formats/sharing/bits.h"

#include <bit>

namespace chainfall::sharing {
namespace {

/// A symbol stands for six bits. But there are only 62, so the last two stand for five each.
constexpr int firstShortSymbol = 60;
constexpr int bitsOfFirstShortSymbol = 0b11110;

int widthOf(std::uint64_t value)
{
    return static_cast<int>(std::bit_width(value));
}

std::uint64_t shortChoicesAmong(std::uint64_t count)
{
    return (std::uint64_t{1} << widthOf(count)) - count;
}

} // namespace

int valueOfSymbol(char symbol)
{
    if (symbol <= '9') {
        return symbol - '0';
    }
    return symbol <= 'Z' ? symbol - 'A' + 10 : symbol - 'a' + 36;
}

void BitWriter::fixed(std::uint64_t value, int width)
{
    while (width-- > 0) {
        flag(((value >> width) & 1U) != 0);
    }
}

void BitWriter::choice(std::uint64_t value, std::uint64_t count)
{
    if (value >= count) {
        throw Misfit{};
    }
    const std::uint64_t shortOnes = shortChoicesAmong(count);
    if (value < shortOnes) {
        fixed(value, widthOf(count) - 1);
    } else {
        fixed(value + shortOnes, widthOf(count));
    }
}

void BitWriter::number(std::uint64_t value)
{
    if (value == UINT64_MAX) {
        throw Misfit{};
    }
    const int width = widthOf(value + 1);
    fixed(0, width - 1);
    fixed(value + 1, width);
}

void BitWriter::bytes(std::string_view data)
{
    number(data.size());
    for (const char byte : data) {
        fixed(static_cast<unsigned char>(byte), 8);
    }
}

void BitWriter::append(const BitWriter& other)
{
    bits_.insert(bits_.end(), other.bits_.begin(), other.bits_.end());
}

std::string BitWriter::symbols() const
{
    std::size_t next = 0;
    const auto take = [&] { return next < bits_.size() && bits_[next++] ? 1 : 0; };
    std::string text;
    while (next < bits_.size()) {
        int value = 0;
        for (int bit = 0; bit < 5; ++bit) {
            value = 2 * value + take();
        }
        text += codeSymbols[value >= bitsOfFirstShortSymbol
                                ? firstShortSymbol + value - bitsOfFirstShortSymbol
                                : 2 * value + take()];
    }
    return text;
}

BitReader::BitReader(std::string_view symbols)
{
    for (const char symbol : symbols) {
        const int value = valueOfSymbol(symbol);
        const bool isShort = value >= firstShortSymbol;
        const int bits = isShort ? value - firstShortSymbol + bitsOfFirstShortSymbol : value;
        for (int bit = isShort ? 4 : 5; bit >= 0; --bit) {
            bits_.push_back(((bits >> bit) & 1) != 0);
        }
    }
}

bool BitReader::flag()
{
    if (next_ == bits_.size()) {
        throw Misfit{};
    }
    return bits_[next_++];
}

std::uint64_t BitReader::fixed(int width)
{
    std::uint64_t value = 0;
    while (width-- > 0) {
        value = 2 * value + (flag() ? 1 : 0);
    }
    return value;
}

int BitReader::choice(int count)
{
    if (count < 1) {
        throw Misfit{};
    }
    const std::uint64_t shortOnes = shortChoicesAmong(count);
    const std::uint64_t value = fixed(widthOf(count) - 1);
    return static_cast<int>(value < shortOnes ? value : 2 * value + fixed(1) - shortOnes);
}

std::uint64_t BitReader::number()
{
    int zeros = 0;
    while (!flag()) {
        if (++zeros == 64) {
            throw Misfit{};
        }
    }
    return (std::uint64_t{1} << zeros) + fixed(zeros) - 1;
}

int BitReader::numberUpTo(int most)
{
    const std::uint64_t value = number();
    if (value > static_cast<std::uint64_t>(most)) {
        throw Misfit{};
    }
    return static_cast<int>(value);
}

std::string BitReader::bytes()
{
    std::string data(numberUpTo(static_cast<int>((bits_.size() - next_) / 8)), '\0');
    for (char& byte : data) {
        byte = static_cast<char>(fixed(8));
    }
    return data;
}

} // namespace chainfall::sharing
