#include "options/bindings.h"

#include "options/key_layout.h"

#include <QJsonObject>
#include <QKeySequence>

namespace chainfall {
namespace {

using Device = Slot::Device;

struct Standard {
    const char* word; ///< In the settings file.
    Qt::Key firstKey;
    std::optional<Qt::Key> secondKey;
    std::optional<PadButton> button;
};

/// In the order of `Command`.
constexpr std::array<Standard, commandCount> standards{{
    {"left", Qt::Key_A, Qt::Key_Left, PadButton::Left},
    {"right", Qt::Key_D, Qt::Key_Right, PadButton::Right},
    {"up", Qt::Key_W, Qt::Key_Up, PadButton::Up},
    {"down", Qt::Key_S, Qt::Key_Down, PadButton::Down},
    {"swap", Qt::Key_Space, Qt::Key_Return, PadButton::A},
    {"raise", Qt::Key_X, Qt::Key_Backspace, PadButton::RightShoulder},
    {"undo", Qt::Key_Z, {}, PadButton::B},
    {"redo", Qt::Key_Y, {}, PadButton::LeftShoulder},
    {"restart", Qt::Key_R, {}, PadButton::X},
    {"hint", Qt::Key_H, {}, PadButton::Y},
    {"pause", Qt::Key_P, {}, PadButton::Start},
    {"next", Qt::Key_N, {}, PadButton::RightTrigger},
    {"readRow", Qt::Key_F8, {}, {}},
    {"readColumn", Qt::Key_F9, {}, {}},
    {"readBoard", Qt::Key_F10, {}, {}},
    {"readGoal", Qt::Key_F12, {}, {}},
}};

const Standard& standardOf(Slot slot)
{
    return standards.at(static_cast<std::size_t>(slot.command));
}

/// In the order of `PadButton`.
QStringList buttonWords()
{
    return QStringLiteral("left right up down a b x y lb rb lt rt ls rs start back").split(u' ');
}

QString deviceWord(Slot slot)
{
    return slot.device == Device::Keys ? QStringLiteral("keys") : QStringLiteral("buttons");
}

QString wordOf(Slot slot, int code)
{
    return slot.device == Device::Keys ? QKeySequence(code).toString() : buttonWords().at(code);
}

Bindings::Code codeOf(Slot slot, const QString& word)
{
    if (slot.device == Device::Pad) {
        const auto index = static_cast<int>(buttonWords().indexOf(word));
        return index >= 0 ? Bindings::Code(index) : std::nullopt;
    }
    const QKeySequence keys = QKeySequence::fromString(word);
    return keys.count() == 1 ? Bindings::Code(keys[0].key()) : std::nullopt;
}

bool isLetter(Slot slot, Bindings::Code code)
{
    return slot.device == Device::Keys && code >= Qt::Key_A && code <= Qt::Key_Z;
}

/// A file that lists no places is from before there were any. Its keys are letters, unless they
/// are all the defaults, which the player never chose.
void readPlaces(const QJsonArray& players, Bindings& bindings)
{
    const Bindings defaults;
    const bool noKeyWasChosen = std::ranges::all_of(allSlots(), [&](Slot slot) {
        return slot.device == Device::Pad || bindings.at(slot) == defaults.at(slot);
    });
    for (const Slot slot : allSlots()) {
        const QJsonValue places = players.at(slot.player)[u"byPlace"];
        const bool isListed = places.isArray()
                                  ? places.toArray().contains(QLatin1String(standardOf(slot).word))
                                  : noKeyWasChosen;
        if (isListed && isLetter(slot, bindings.at(slot))) {
            bindings.bindToPlace(slot, *bindings.at(slot));
        }
    }
}

} // namespace

std::vector<Slot> allSlots()
{
    std::vector<Slot> all;
    for (int command = 0; command < commandCount; ++command) {
        for (int player = 0; player < playerCount; ++player) {
            all.push_back({Device::Keys, player, static_cast<Command>(command)});
            all.push_back({Device::Pad, player, static_cast<Command>(command)});
        }
    }
    return all;
}

Bindings::Bindings()
{
    for (const Slot slot : allSlots()) {
        const Standard& standard = standardOf(slot);
        if (slot.device == Device::Pad) {
            bind(slot, standard.button ? Code(static_cast<int>(*standard.button)) : std::nullopt);
        } else {
            bind(slot, slot.player == 0 ? standard.firstKey : standard.secondKey);
            byPlace_[indexOf(slot)] = isLetter(slot, at(slot));
        }
    }
}

void Bindings::bind(Slot slot, Code code)
{
    codes_[indexOf(slot)] = code;
    byPlace_.reset(indexOf(slot));
}

void Bindings::bindToPlace(Slot slot, int place)
{
    bind(slot, place);
    byPlace_.set(indexOf(slot));
}

Bindings::Code Bindings::pressedFor(Slot slot) const
{
    const Code code = at(slot);
    if (goesByPlace(slot)) {
        const int key = keyLayout().keyAt(*code);
        return key == 0 ? std::nullopt : Code(key);
    }
    return isLetter(slot, code) ? keyLayout().standInFor(*code) : code;
}

std::optional<Slot> Bindings::slotOfKey(int key) const
{
    const int sameKey = key == Qt::Key_Enter ? Qt::Key_Return : key;
    for (const Slot slot : allSlots()) {
        if (slot.device == Device::Keys && pressedFor(slot) == sameKey) {
            return slot;
        }
    }
    return std::nullopt;
}

std::optional<Command> Bindings::commandOf(const PadEvent& event) const
{
    for (const Slot slot : allSlots()) {
        const bool isOnThatPad = slot.device == Device::Pad && slot.player == event.pad;
        if (isOnThatPad && at(slot) == static_cast<int>(event.button)) {
            return slot.command;
        }
    }
    return std::nullopt;
}

std::optional<Slot> Bindings::rivalOf(Slot slot) const
{
    for (const Slot other : allSlots()) {
        // The players share the keyboard, but each has a pad.
        const bool isSameDevice = other.device == slot.device
                                  && (slot.device == Device::Keys || other.player == slot.player);
        if (other != slot && isSameDevice && pressedFor(slot)
            && pressedFor(other) == pressedFor(slot)) {
            return other;
        }
    }
    return std::nullopt;
}

bool Bindings::canBind(Slot slot, int code)
{
    if (slot.device == Device::Pad) {
        return code != static_cast<int>(PadButton::Back);
    }
    static const QList<int> kept{0,          Qt::Key_unknown, Qt::Key_Escape, Qt::Key_Tab,
                                 Qt::Key_F3, Qt::Key_F11,     Qt::Key_Backtab};
    // The other commands are shortcuts, and a modifier alone makes none.
    static const QList<int> modifiers{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt, Qt::Key_Meta};
    return !kept.contains(code) && (actsOnBoard(slot.command) || !modifiers.contains(code));
}

std::size_t Bindings::indexOf(Slot slot)
{
    const int column = static_cast<int>(slot.device) * playerCount + slot.player;
    return column * commandCount + static_cast<int>(slot.command);
}

Bindings bindingsFrom(const QJsonArray& players)
{
    Bindings bindings;
    for (const Slot slot : allSlots()) {
        const QJsonValue word =
            players.at(slot.player)[deviceWord(slot)][QLatin1String(standardOf(slot).word)];
        const Bindings::Code code = codeOf(slot, word.toString());
        if (word.isNull() || (code && Bindings::canBind(slot, *code))) {
            bindings.bind(slot, code);
        } else if (readsOut(slot.command) && bindings.rivalOf(slot)) {
            bindings.bind(slot, std::nullopt); // The player had a use for its key before it came.
        }
    }
    readPlaces(players, bindings);
    return bindings;
}

QJsonArray jsonOf(const Bindings& bindings)
{
    std::array<QJsonObject, playerCount> players;
    std::array<QJsonArray, playerCount> places;
    for (const Slot slot : allSlots()) {
        const Bindings::Code code = bindings.at(slot);
        QJsonObject words = players.at(slot.player).value(deviceWord(slot)).toObject();
        words[QLatin1String(standardOf(slot).word)] = code ? wordOf(slot, *code) : QJsonValue();
        players.at(slot.player)[deviceWord(slot)] = words;
        if (bindings.goesByPlace(slot)) {
            places.at(slot.player) << QLatin1String(standardOf(slot).word);
        }
        players.at(slot.player)[u"byPlace"] = places.at(slot.player);
    }
    return {players[0], players[1]};
}

} // namespace chainfall
