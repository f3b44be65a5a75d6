#pragma once

// The words that files use for the model's choices, in the order of each enumeration.

#include "model/level.h"

#include <array>
#include <string_view>

namespace chainfall {

template <typename Choice>
inline constexpr std::nullptr_t wordsFor = nullptr;

template <std::size_t count>
using Words = std::array<std::string_view, count>;

template <>
inline constexpr Words<2> wordsFor<RuleSet>{"stack", "cascade"};
template <>
inline constexpr Words<3> wordsFor<Fill>{"random", "stone", "none"};
template <>
inline constexpr Words<4> wordsFor<Swaps>{"live", "settled", "matching", "free"};
template <>
inline constexpr Words<2> wordsFor<Stuck>{"lose", "shuffle"};
template <>
inline constexpr Words<4> wordsFor<Start>{"now", "countdown", "firstInput", "firstSwap"};
template <>
inline constexpr Words<2> wordsFor<GarbageBreak>{"whole", "row"};
template <>
inline constexpr Words<3> wordsFor<GarbageGoal>{"none", "cleared", "hit"};
template <>
inline constexpr Words<2> wordsFor<SlabKind>{"plain", "metal"};

/// From `Power::Row` on.
inline constexpr Words<3> powerWords{"row", "column", "bomb"};

/// The words of a goal's "remove", and the member that each stands for.
inline constexpr Words<4> removalWords{"jelly", "crates", "ivy", "locks"};
inline constexpr std::array removalMembers{&Removal::jelly, &Removal::crates, &Removal::ivy,
                                           &Removal::locks};

template <typename Choice>
std::string wordOf(Choice choice)
{
    return std::string(wordsFor<Choice>[static_cast<std::size_t>(choice)]);
}

} // namespace chainfall
