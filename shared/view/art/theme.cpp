#include "view/art/theme.h"

namespace chainfall {

const Theme& theme()
{
    static const Theme dusk{
        .blocks = {{
            {},
            {0xff7a8a, 0xe0314f, 0x8f1533},
            {0x7fe39a, 0x27ae60, 0x136b3e},
            {0x6fa4ff, 0x2f5fe0, 0x1b3591},
            {0xffe680, 0xf5bd1f, 0xa8740a},
            {0xd29bff, 0x9b4de0, 0x5a2494},
            {0x9ff3f5, 0x2cc5d9, 0x14788f},
            {0xffb877, 0xf57c20, 0x9e4508},
            {0x565b78, 0x2b2e47, 0x171929},
            {0x8b90a8, 0x62677f, 0x3b3f54},
        }},
        .plainSlab = {0x686f96, 0x444a6e, 0x272b45},
        .metalSlab = {0xe2e8f2, 0x939db3, 0x555d73},
        .sky = {0x4a2a62, 0x26204f, 0x141631},
        .farHills = QColor(0x1d, 0x18, 0x40, 180),
        .nearHills = 0x13112c,
        .well = 0x0c0c1f,
        .frame = 0x5b53a8,
        .card = QColor(255, 255, 255, 20),
        .solidCard = 0x2a2654,
        .text = 0xf4f2ff,
        .dimText = 0xaba6d8,
        .ink = 0x241a05,
        .accent = 0x6c63e0,
        .gold = 0xffd23f,
        .good = 0x4fd987,
        .bad = 0xff7a8a,
    };
    return dusk;
}

QString scrollBarStyle(const QColor& ground)
{
    return QStringLiteral(
               "QScrollBar { background: %1; border: none; width: 8px; }"
               "QScrollBar::handle { background: %2; border-radius: 4px; min-height: 30px; }"
               "QScrollBar::handle:disabled { background: none; }"
               "QScrollBar::add-page, QScrollBar::sub-page { background: none; }"
               "QScrollBar::add-line, QScrollBar::sub-line { height: 0; }")
        .arg(ground.name(QColor::HexArgb), faded(theme().frame, 0.45).name(QColor::HexArgb));
}

QColor faded(QColor color, qreal opacity)
{
    color.setAlphaF(static_cast<float>(color.alphaF() * std::clamp(opacity, 0.0, 1.0)));
    return color;
}

} // namespace chainfall
