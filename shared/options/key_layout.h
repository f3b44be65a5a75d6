#pragma once

#include <QHash>

#include <optional>

namespace chainfall {

/// Which key a keyboard has at each place of its rows of digits and letters, without Shift. Keys
/// are `Qt::Key`s, and a place is named by the key that a US keyboard has there.
class KeyLayout {
public:
    /// The place with this code, as Linux's input devices and Windows' scan codes count them.
    static std::optional<int> placeOfCode(int code);
    static constexpr int lastCode = 53;

    /// Any key that names no place, such as Space, is the same on every keyboard. A place whose
    /// key is not known has 0.
    int keyAt(int place) const { return keys_.value(place, place); }
    /// The key itself if the keyboard has it, and otherwise what is in its place: Ц for W on a
    /// Russian keyboard, and & for 1 on a French one.
    int standInFor(int key) const { return placeOf(key) || keyAt(key) == 0 ? key : keyAt(key); }
    /// The other way round: W for Ц, 1 for &, and A for A wherever that lies.
    int plainKeyOf(int key) const;

    /// A key lies in one place only, so the place that had it loses it. Two letters have most
    /// likely changed places.
    void put(int key, int place);

    bool operator==(const KeyLayout&) const = default;

private:
    std::optional<int> placeOf(int key) const;

    QHash<int, int> keys_; ///< By place, where they differ from the US keyboard's.
};

/// The layout of the keyboard in use, as far as it is known.
const KeyLayout& keyLayout();
void setKeyLayout(const KeyLayout& layout);

} // namespace chainfall
