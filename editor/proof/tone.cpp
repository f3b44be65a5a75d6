#include "editor/proof/tone.h"

namespace chainfall::editor {

QColor colorOf(Tone tone, const QPalette& palette)
{
    const bool isDark = palette.color(QPalette::Base).lightness() < 128;
    switch (tone) {
    case Tone::Good:
        return isDark ? 0x4fd987 : 0x14763a;
    case Tone::Doubtful:
        return isDark ? 0xffc24a : 0x9a5b00;
    case Tone::Bad:
        return isDark ? 0xff7a8a : 0xbe1e3c;
    case Tone::Neutral:
        break;
    }
    return isDark ? 0xa9a7bd : 0x62606f;
}

} // namespace chainfall::editor
