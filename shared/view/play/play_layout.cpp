#include "view/play/play_layout.h"

namespace chainfall {
namespace {

constexpr qreal pageMargin = 24;
constexpr qreal bannerWidth = 296;

/// The banner keeps to the top of the well, so that what is left on the board can be seen.
QRectF bannerOver(const QRectF& board)
{
    return {board.center().x() - bannerWidth / 2, board.top() + 56, bannerWidth, 0};
}

PlayLayout sideBySide(const QWidget& window, QSizeF boardCells, qreal statusHeight, int buttonCount)
{
    constexpr qreal pageHeight = 720;
    constexpr qreal panelWidth = 270;
    constexpr qreal panelGap = 16;
    constexpr qreal besideBoard = 2 * (panelWidth + panelGap + pageMargin);
    // In a small window, a wide board gives up some room so that the panels stay legible.
    constexpr qreal leastLegibleUnit = 0.72;
    const qreal room = std::clamp(window.width() / leastLegibleUnit - besideBoard, 500.0, 620.0);
    const QSizeF board = boardCells.scaled(room, 680, Qt::KeepAspectRatio);
    PlayLayout layout{Page::fitting({board.width() + besideBoard, pageHeight}, window)};
    layout.board = {QPointF(pageMargin + panelWidth + panelGap, (pageHeight - board.height()) / 2),
                    board};
    const qreal panelHeight = std::max(board.height(), 620.0);
    const qreal top = (pageHeight - panelHeight) / 2 + 26;
    const qreal bottom = (pageHeight + panelHeight) / 2 - 18;
    layout.goal = {pageMargin, top, panelWidth, bottom - top};
    layout.status = {layout.board.right() + panelGap, top, panelWidth, statusHeight};
    const qreal firstButton = layout.status.bottom() + 18;
    const qreal pitch = std::min(58.0, (bottom + 8 - firstButton) / std::max(1, buttonCount));
    for (int index = 0; index < buttonCount; ++index) {
        layout.buttons.append(
            {layout.status.left(), firstButton + index * pitch, panelWidth, pitch * 0.86});
    }
    layout.banner = bannerOver(layout.board);
    return layout;
}

PlayLayout upright(const QWidget& window, QSizeF boardCells, PanelHeights heights, int buttonCount)
{
    constexpr qreal pageWidth = 560;
    const qreal headerHeight = std::clamp(heights.uprightGoal, 178.0, 340.0);
    constexpr qreal statusWidth = 190;
    constexpr qreal pitch = 52;
    constexpr int inRow = 3;
    const QSizeF board = boardCells.scaled(pageWidth - 10, 660, Qt::KeepAspectRatio);
    const int rows = (buttonCount + inRow - 1) / inRow;
    const qreal inner = pageWidth - 2 * pageMargin;
    PlayLayout layout{
        Page::fitting({pageWidth, headerHeight + board.height() + rows * pitch + 1.5 * pageMargin},
                      window),
        true};
    layout.goal = {pageMargin, pageMargin, uprightGoalWidth, headerHeight};
    layout.status = {pageMargin + inner - statusWidth, pageMargin, statusWidth,
                     std::min(heights.status, headerHeight)};
    layout.board = {QPointF((pageWidth - board.width()) / 2, layout.goal.bottom()), board};
    const qreal column = (inner + 6) / inRow;
    for (int index = 0; index < buttonCount; ++index) {
        const int row = index / inRow;
        layout.buttons.append({pageMargin + index % inRow * column,
                               layout.board.bottom() + row * pitch, column - 6, pitch - 6});
    }
    layout.banner = bannerOver(layout.board);
    return layout;
}

} // namespace

PlayLayout layOutPlay(const QWidget& window, QSizeF boardCells, PanelHeights heights,
                      int buttonCount)
{
    const PlayLayout wide = sideBySide(window, boardCells, heights.status, buttonCount);
    const PlayLayout tall = upright(window, boardCells, heights, buttonCount);
    return tall.page.unit > wide.page.unit * 1.15 ? tall : wide;
}

} // namespace chainfall
