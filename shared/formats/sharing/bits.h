#pragma once

// The bits of a share code, and the letters and digits that spell them (docs/formats.md).

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chainfall::sharing {

inline constexpr std::string_view codeSymbols =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// The position of a letter or a digit in `codeSymbols`.
int valueOfSymbol(char symbol);

/// Thrown when a value has no form in bits, or bits are the form of no value.
struct Misfit { };

class BitWriter {
public:
    void flag(bool isSet) { bits_.push_back(isSet); }
    /// One of `count` values, from 0. The low ones take a bit less, unless it is a power of two.
    void choice(std::uint64_t value, std::uint64_t count);
    /// The smaller, the shorter.
    void number(std::uint64_t value);
    void bytes(std::string_view data);
    void append(const BitWriter& other);

    std::string symbols() const;

private:
    void fixed(std::uint64_t value, int width);

    std::vector<bool> bits_;
};

class BitReader {
public:
    /// Takes only `codeSymbols`.
    explicit BitReader(std::string_view symbols);

    bool flag();
    int choice(int count);
    std::uint64_t number();
    int numberUpTo(int most);
    std::string bytes();

private:
    std::uint64_t fixed(int width);

    std::vector<bool> bits_;
    std::size_t next_ = 0;
};

} // namespace chainfall::sharing
