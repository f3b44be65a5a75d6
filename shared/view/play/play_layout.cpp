#include "view/play/play_layout.h"

namespace chainfall {
namespace {

constexpr qreal pageMargin = 24;
constexpr qreal bannerWidth = 296;

/// The banner keeps to the top of the well, so that what is left on the board can be seen.
QRectF bannerOver(const QRectF& board)
{
    const qreal width = std::clamp(board.width() + 24, bannerWidth, bannerWidth * textScale());
    return {board.center().x() - width / 2, board.top() + 56, width, 0};
}

QRectF trayOver(const QRectF& board, qreal height)
{
    return {board.left() + 14, board.top() - height, board.width() - 28, height};
}

PlayLayout sideBySide(const QWidget& window, QSizeF boardCells, PanelHeights heights,
                      int buttonCount)
{
    constexpr qreal pageHeight = 720;
    constexpr qreal panelGap = 12;
    // In a small window the panels grow narrow first. Then a wide board gives up some room, so that
    // they stay legible.
    const qreal leastLegibleUnit = 0.72 * textScale();
    const qreal widest = window.width() / std::max(leastLegibleUnit, window.height() / pageHeight);
    QSizeF board = boardCells.scaled(640, 680 - heights.tray, Qt::KeepAspectRatio);
    const qreal panelWidth = std::clamp((widest - board.width()) / 2 - panelGap - pageMargin,
                                        226.0 * textScale(), 270.0 * textScale());
    const qreal besideBoard = 2 * (panelWidth + panelGap + pageMargin);
    const qreal room =
        std::max(window.width() / leastLegibleUnit - besideBoard, 520.0 / textScale());
    board *= std::min(1.0, room / board.width());
    PlayLayout layout{Page::fitting({board.width() + besideBoard, pageHeight}, window)};
    layout.board = {QPointF(pageMargin + panelWidth + panelGap,
                            (pageHeight + heights.tray - board.height()) / 2),
                    board};
    layout.tray = trayOver(layout.board, heights.tray);

    const qreal panelHeight = std::max(board.height() + heights.tray, 620.0);
    const qreal top = (pageHeight - panelHeight) / 2 + 26;
    const qreal bottom = (pageHeight + panelHeight) / 2 - 18;
    layout.goal = {pageMargin, top, panelWidth, bottom - top};
    layout.status = {layout.board.right() + panelGap, top, panelWidth, heights.status};
    const qreal firstButton = layout.status.bottom() + 18;
    const qreal pitch = std::min(46.0, (bottom + 8 - firstButton) / std::max(1, buttonCount));
    for (int index = 0; index < buttonCount; ++index) {
        layout.buttons.append(
            {layout.status.left(), firstButton + index * pitch, panelWidth, pitch * 0.94});
    }
    layout.banner = bannerOver(layout.board);
    return layout;
}

PlayLayout upright(const QWidget& window, QSizeF boardCells, PanelHeights heights, int buttonCount)
{
    constexpr qreal pageWidth = 560;
    const qreal headerHeight = std::clamp(heights.uprightGoal, 178.0, 340.0);
    constexpr qreal statusWidth = 190;
    constexpr qreal pitch = 48;
    constexpr int inRow = 3;
    const QSizeF board = boardCells.scaled(pageWidth - 10, 660 - heights.tray, Qt::KeepAspectRatio);
    const int rows = (buttonCount + inRow - 1) / inRow;
    const qreal inner = pageWidth - 2 * pageMargin;
    PlayLayout layout{Page::fitting({pageWidth, headerHeight + heights.tray + board.height()
                                                    + rows * pitch + 1.5 * pageMargin},
                                    window),
                      true};
    layout.goal = {pageMargin, pageMargin, uprightGoalWidth, headerHeight};
    layout.status = {pageMargin + inner - statusWidth, pageMargin, statusWidth,
                     std::min(heights.status, headerHeight)};
    layout.board = {QPointF((pageWidth - board.width()) / 2, layout.goal.bottom() + heights.tray),
                    board};
    layout.tray = trayOver(layout.board, heights.tray);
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
    const PlayLayout wide = sideBySide(window, boardCells, heights, buttonCount);
    const PlayLayout tall = upright(window, boardCells, heights, buttonCount);
    // Or the panels would change sides from one puzzle to the next.
    const bool isLandscape = window.width() > window.height() * 1.2;
    return !isLandscape && tall.page.unit > wide.page.unit * 1.15 ? tall : wide;
}

} // namespace chainfall
