#pragma once

#include "options/key_layout.h"

#include <QString>

namespace chainfall::test {

/// The layout that has each of `keys` at the place of the same position in `places`.
inline KeyLayout layoutWith(QStringView places, QStringView keys)
{
    KeyLayout layout;
    for (qsizetype index = 0; index < places.size(); ++index) {
        layout.put(keys[index].unicode(), places[index].unicode());
    }
    return layout;
}

inline KeyLayout frenchLayout()
{
    return layoutWith(u"1234QWAZ;M,", u"&É\"'AZQWM,;");
}

inline KeyLayout russianLayout()
{
    return layoutWith(u"WASDZRJE", u"ЦФЫВЯКОУ");
}

/// Puts a layout in use for as long as it lives, and then the US one.
class LayoutInUse {
public:
    explicit LayoutInUse(const KeyLayout& layout) { setKeyLayout(layout); }
    ~LayoutInUse() { setKeyLayout({}); }
    Q_DISABLE_COPY_MOVE(LayoutInUse)
};

} // namespace chainfall::test
