#include "view/input/key_places.h"

#include "view/art/redraw.h"
#include "view/input/system_layout.h"

#include <QKeyEvent>
#include <QPointer>

namespace chainfall {
namespace {

std::optional<int> placeOfPress(const QKeyEvent& press)
{
#if defined(Q_OS_MACOS)
    constexpr std::string_view byVirtualKey =
        "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `";
    const quint32 code = press.nativeVirtualKey();
    const bool isFromSystem = press.nativeModifiers() != 0;
    if (!isFromSystem || code >= byVirtualKey.size() || byVirtualKey[code] == ' ') {
        return std::nullopt;
    }
    return byVirtualKey[code];
#elif defined(Q_OS_WIN)
    return KeyLayout::placeOfCode(static_cast<int>(press.nativeScanCode()));
#else
    return KeyLayout::placeOfCode(static_cast<int>(press.nativeScanCode()) - xkbCodeOffset);
#endif
}

QList<QKeySequence> withStandIns(const QList<QKeySequence>& keys)
{
    QList<QKeySequence> all;
    for (const QKeySequence& sequence : keys) {
        const QKeyCombination pressed = sequence[0];
        const auto standIn = static_cast<Qt::Key>(keyLayout().standInFor(pressed.key()));
        // With Ctrl, the system itself gives Latin letters.
        const bool isLetter = pressed.key() >= Qt::Key_A && pressed.key() <= Qt::Key_Z;
        const QKeySequence nearby(QKeyCombination(pressed.keyboardModifiers(), standIn));
        const bool comesFirst = !isLetter || pressed.keyboardModifiers() == Qt::NoModifier;
        if (keys.contains(nearby)) {
            all << sequence;
        } else {
            all << (comesFirst ? QList{nearby, sequence} : QList{sequence, nearby});
        }
    }
    return all;
}

} // namespace

KeyPlaces& KeyPlaces::instance()
{
    static QPointer<KeyPlaces> places;
    if (!places) {
        places = new KeyPlaces(QCoreApplication::instance());
    }
    return *places;
}

KeyPlaces::KeyPlaces(QObject* application) : QObject(application)
{
    setKeyLayout(systemKeyLayout().value_or(keyLayout()));
    application->installEventFilter(this);
}

bool KeyPlaces::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::ShortcutOverride || type == QEvent::KeyPress) {
        learnFrom(*static_cast<QKeyEvent*>(event));
    } else if (type == QEvent::FocusIn && watched->isWindowType()) {
        adopt(systemKeyLayout().value_or(keyLayout()));
    }
    return false;
}

void KeyPlaces::learnFrom(const QKeyEvent& press)
{
    const std::optional<int> place = placeOfPress(press);
    const bool isPlain = press.modifiers() == Qt::NoModifier;
    const bool isKnown = press.key() != 0 && press.key() != Qt::Key_unknown;
    if (place && isPlain && isKnown && keyLayout().keyAt(*place) != press.key()) {
        KeyLayout layout = systemKeyLayout().value_or(keyLayout());
        layout.put(press.key(), *place);
        adopt(layout);
    }
}

void KeyPlaces::adopt(const KeyLayout& layout)
{
    if (layout != keyLayout()) {
        setKeyLayout(layout);
        emit changed();
        redrawAllWindows();
    }
}

void setShortcutsForAnyLayout(QAction& action, const QList<QKeySequence>& keys)
{
    const auto follow = [&action, keys] { action.setShortcuts(withStandIns(keys)); };
    QObject::connect(&KeyPlaces::instance(), &KeyPlaces::changed, &action, follow);
    follow();
}

} // namespace chainfall
