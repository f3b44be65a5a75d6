#include "view/art/theme.h"

#include "options/options.h"

namespace chainfall {

const Shades& Theme::shadesOfPiece(Color piece) const
{
    if (isCrate(piece) || piece == Color::Acorn) {
        return wood;
    }
    if (piece == Color::Ivy) {
        return ivy;
    }
    return piece == Color::Prism ? metalSlab : blocks[indexOf(Color::Stone)];
}

const Theme& theme()
{
    return themeNamed(options().theme);
}

QString scrollBarStyle(const QColor& ground)
{
    return QStringLiteral(
               "QScrollBar { background: %1; border: none; width: 8px; }"
               "QScrollBar::handle { background: %2; border-radius: 4px; min-height: 30px; }"
               "QScrollBar::handle:disabled { background: none; }"
               "QScrollBar::add-page, QScrollBar::sub-page { background: none; }"
               "QScrollBar::add-line, QScrollBar::sub-line { height: 0; }")
        .arg(ground.name(QColor::HexArgb), theme().frame.name());
}

QColor faded(QColor color, qreal opacity)
{
    color.setAlphaF(static_cast<float>(color.alphaF() * std::clamp(opacity, 0.0, 1.0)));
    return color;
}

} // namespace chainfall
