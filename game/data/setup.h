#pragma once

#include "options/bindings.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <array>
#include <optional>

namespace chainfall::game {

enum class Device { LeftKeys, RightKeys, Mouse, FirstPad, SecondPad, Computer };

/// Who plays one well of a match, and how fast it is.
struct Side {
    Q_DECLARE_TR_FUNCTIONS(Side)

public:
    Device device = Device::Computer;
    int strength = 2; ///< The computer's, from 1.
    int tempo = 3;

    /// Whose keys it is played with, or which pad, from 0.
    std::optional<int> keys() const;
    std::optional<int> pad() const;
    /// `index` is 0 for the left well.
    QString name(int index) const;
    /// Someone who `isAlone` against the computer is told of the device in use.
    QString howToPlay(bool isAlone = false) const;

    /// In the order of `Device`.
    static QStringList deviceNames();
    static QStringList strengthNames();
};

using Setup = std::array<Side, 2>;

/// What is missing or out of range gets its default.
Setup setupFrom(const QJsonArray& sides);
QJsonArray jsonOf(const Setup& setup);

/// The only person in a match, who may use every device.
std::optional<int> lonePlayerOf(const Setup& setup);
/// The side that a key or a button plays for. Whoever has the keyboard alone may use all its keys.
std::optional<int> sideOf(const Setup& setup, Slot slot);

} // namespace chainfall::game
