#pragma once

// Keeps `keyLayout()` true, so that keys can go by their place on any keyboard.

#include "options/key_layout.h"

#include <QAction>

class QKeyEvent;

namespace chainfall {

/// Follows the keyboard's layout. X11 is asked for all of it; elsewhere each key is learnt when
/// it is pressed, in time for that very press.
class KeyPlaces : public QObject {
    Q_OBJECT

public:
    /// The application's own, which starts to watch when it is first asked for.
    static KeyPlaces& instance();

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit KeyPlaces(QObject* application);

    void learnFrom(const QKeyEvent& press);
    void adopt(const KeyLayout& layout);
};

/// Gives an action shortcuts that work on every keyboard. Where one lacks a key, or has it only
/// with Shift, the key in its place works too, and is the one shown. Call it once for an action.
void setShortcutsForAnyLayout(QAction& action, const QList<QKeySequence>& keys);

} // namespace chainfall
