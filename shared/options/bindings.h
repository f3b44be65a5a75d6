#pragma once

#include "options/commands.h"
#include "options/pad_event.h"

#include <QJsonArray>

#include <array>
#include <bitset>

namespace chainfall {

inline constexpr int playerCount = 2;

/// A place in the table of bindings: one player's key or button for one command.
struct Slot {
    enum class Device { Keys, Pad };

    Device device = Device::Keys;
    int player = 0;
    Command command = Command::Left;

    bool operator==(const Slot&) const = default;
};

/// Every slot, command by command.
std::vector<Slot> allSlots();

/// Which key and which button gives each command, for each player. Someone who plays alone may use
/// both players'. A default key goes by its place on the keyboard, and a chosen one by its letter.
class Bindings {
public:
    /// A `Qt::Key` or a `PadButton`, as the slot's device has it.
    using Code = std::optional<int>;

    Bindings();

    Code at(Slot slot) const { return codes_[indexOf(slot)]; }
    void bind(Slot slot, Code code);
    /// Gives a slot whichever key lies where a US keyboard has this one.
    void bindToPlace(Slot slot, int place);
    bool goesByPlace(Slot slot) const { return byPlace_[indexOf(slot)]; }
    /// What the player presses for a slot, with the keyboard's present layout.
    Code pressedFor(Slot slot) const;

    std::optional<Slot> slotOfKey(int key) const;
    std::optional<Command> commandOf(const PadEvent& event) const;

    /// Another slot that the same press would fill, if there is one.
    std::optional<Slot> rivalOf(Slot slot) const;
    /// What the game keeps for itself, such as Esc, cannot be bound.
    static bool canBind(Slot slot, int code);

    bool operator==(const Bindings&) const = default;

private:
    static std::size_t indexOf(Slot slot);

    static constexpr std::size_t slotCount = std::size_t{2} * playerCount * commandCount;

    std::array<Code, slotCount> codes_;
    std::bitset<slotCount> byPlace_;
};

/// What is missing or makes no sense gets its default.
Bindings bindingsFrom(const QJsonArray& players);
QJsonArray jsonOf(const Bindings& bindings);

} // namespace chainfall
