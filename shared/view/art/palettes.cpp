#include "view/art/theme.h"

namespace chainfall {
namespace {

// Blocks are listed as in `Color`: none, red, green, blue, yellow, purple, cyan, orange, shock and
// stone.

Theme duskTheme()
{
    return {
        .blocks = {{
            {},
            {0xff7a8a, 0xe0314f, 0x8f1533},
            {0x7fe39a, 0x27ae60, 0x136b3e},
            {0x6fa4ff, 0x2f5fe0, 0x1b3591},
            {0xffe680, 0xf5bd1f, 0x946400},
            {0xd29bff, 0x9b4de0, 0x5a2494},
            {0x9ff3f5, 0x2cc5d9, 0x116d82},
            {0xffb877, 0xf57c20, 0x9e4508},
            {0x565b78, 0x2b2e47, 0x171929, 0xffd23f},
            {0x8b90a8, 0x62677f, 0x3b3f54},
        }},
        .plainSlab = {0x686f96, 0x444a6e, 0x272b45},
        .metalSlab = {0xe2e8f2, 0x939db3, 0x555d73},
        .sky = {0x4a2a62, 0x26204f, 0x141631},
        .farHills = QColor(0x1d, 0x18, 0x40, 180),
        .nearHills = 0x13112c,
        .well = 0x0c0c1f,
        .lane = 0x131325,
        .frame = 0x5b53a8,
        .card = QColor(0x3d, 0x38, 0x6b, 165),
        .raised = QColor(255, 255, 255, 30),
        .solidCard = 0x2a2654,
        .text = 0xf4f2ff,
        .dimText = 0xb6b1e0,
        .faintText = 0x726d9e,
        .ink = 0x241a05,
        .accent = 0x6258d8,
        .onAccent = 0xffffff,
        .gold = 0xffd23f,
        .good = 0x4fd987,
        .bad = 0xff8795,
    };
}

Theme daylightTheme()
{
    return {
        .blocks = duskTheme().blocks,
        .plainSlab = {0x7d85ad, 0x565d86, 0x343958},
        .metalSlab = {0xd5dce9, 0x8a95ad, 0x4c546a},
        .sky = {0xfff0d9, 0xd9edff, 0xb4dbff, 0xffffff},
        .farHills = QColor(0xbf, 0xe6, 0xbb, 220),
        .nearHills = 0xa9dca8,
        .well = 0xfbfaf5,
        .lane = 0xf0efea,
        .frame = 0x7f96c9,
        .card = QColor(255, 255, 255, 195),
        .raised = QColor(0x2a, 0x3c, 0x78, 30),
        .solidCard = 0xe6edfb,
        .text = 0x1d2447,
        .dimText = 0x48517d,
        .faintText = 0xa3aac4,
        .ink = 0xffffff,
        .accent = 0x4a55d6,
        .onAccent = 0xffffff,
        .gold = 0x9e4f00,
        .good = 0x117339,
        .bad = 0xc21f42,
    };
}

/// The blocks' colours start from Okabe and Ito's set for colour-blind readers, spread further
/// apart in lightness.
Theme contrastTheme()
{
    const QColor black(Qt::black);
    return {
        .blocks = {{
            {},
            {0xf0641e, 0xd04a00, 0x8a3100},
            {0x14b98a, 0x00a67c, 0x006b50, black},
            {0x4f83ff, 0x1447d6, 0x0e3296},
            {0xfff56b, 0xfaeb3c, 0xb0a51c, black},
            {0xcfaeff, 0xb98cff, 0x7650b8, black},
            {0xe3fbff, 0xc4f2ff, 0x6fb0c4, black},
            {0xffb829, 0xeb9f00, 0x9e6b00, black},
            {0x4d4d4d, 0x333333, 0x8c8c8c, 0xffe600},
            {0x858585, 0x737373, 0x404040},
        }},
        .plainSlab = {0x666666, 0x545454, 0xa6a6a6},
        .metalSlab = {0xffffff, 0xd9d9d9, 0x595959},
        .sky = {black, black, black, Qt::transparent},
        .farHills = 0x0b0b0b,
        .nearHills = 0x141414,
        .well = black,
        .lane = 0x121212,
        .frame = 0xffffff,
        .card = 0x101010,
        .cardRim = 0x8c8c8c,
        .raised = QColor(255, 255, 255, 56),
        .solidCard = 0x101010,
        .text = 0xffffff,
        .dimText = 0xdedede,
        .faintText = 0x707070,
        .ink = black,
        .accent = 0x0f42c9,
        .onAccent = 0xffffff,
        .gold = 0xffe600,
        .good = 0x66ccff,
        .bad = 0xff9147,
        .wood = {0xe6cfa8, 0xb89968, 0x3d2c10},
        .ivy = {0xa8f0c0, 0x1f7a4d, 0x062b18},
        .jelly = {0xffffff, 0xe88ac2, 0x8a3d6b},
    };
}

/// The palette is DawnBringer's DB32.
Theme retroTheme()
{
    return {
        .blocks = {{
            {},
            {0xd95763, 0xac3232, 0x45283c},
            {0x99e550, 0x6abe30, 0x4b692f},
            {0x639bff, 0x5b6ee1, 0x3f3f74},
            {0xfbf236, 0xfbf236, 0x8f974a, 0x8a6f30},
            {0xd77bba, 0x76428a, 0x45283c},
            {0xcbdbfc, 0x5fcde4, 0x306082, 0x306082},
            {0xd9a066, 0xdf7126, 0x8f563b},
            {0x595652, 0x323c39, 0x222034, 0xfbf236},
            {0x9badb7, 0x847e87, 0x595652},
        }},
        .plainSlab = {0x847e87, 0x696a6a, 0x323c39},
        .metalSlab = {0xcbdbfc, 0x9badb7, 0x595652},
        .sky = {0x76428a, 0x3f3f74, 0x222034, 0xcbdbfc},
        .farHills = 0x45283c,
        .nearHills = 0x222034,
        .well = Qt::black,
        .lane = Qt::black,
        .frame = 0x9badb7,
        .card = 0x222034,
        .cardRim = 0x5b6ee1,
        .raised = 0x3f3f74,
        .solidCard = 0x222034,
        .text = 0xffffff,
        .dimText = 0xcbdbfc,
        .faintText = 0x696a6a,
        .ink = Qt::black,
        .accent = 0xac3232,
        .onAccent = 0xffffff,
        .gold = 0xfbf236,
        .good = 0x99e550,
        .bad = 0xd77bba,
        .palette = {0x000000, 0x222034, 0x45283c, 0x663931, 0x8f563b, 0xdf7126, 0xd9a066, 0xeec39a,
                    0xfbf236, 0x99e550, 0x6abe30, 0x37946e, 0x4b692f, 0x524b24, 0x323c39, 0x3f3f74,
                    0x306082, 0x5b6ee1, 0x639bff, 0x5fcde4, 0xcbdbfc, 0xffffff, 0x9badb7, 0x847e87,
                    0x696a6a, 0x595652, 0x76428a, 0xac3232, 0xd95763, 0xd77bba, 0x8f974a, 0x8a6f30},
        .wood = {0xd9a066, 0x8f563b, 0x45283c},
        .ivy = {0x6abe30, 0x37946e, 0x323c39},
        .jelly = {0xffffff, 0xd77bba, 0x76428a},
    };
}

} // namespace

const Theme& themeNamed(ThemeName name)
{
    static const std::array<Theme, themeCount> themes{duskTheme(), daylightTheme(), contrastTheme(),
                                                      retroTheme()};
    return themes.at(static_cast<std::size_t>(name));
}

} // namespace chainfall
