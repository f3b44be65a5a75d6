#pragma once

// What cards, contact sheets and printed pages have in common.

#include "formats/pack.h"
#include "view/art/cell_painter.h"

namespace chainfall {

struct Cards {
    Q_DECLARE_TR_FUNCTIONS(Cards)
};

struct BoardStyle {
    QColor ground = theme().well;
    QColor lane = theme().lane;
    QColor rim = theme().frame;
    QColor labels = {}; ///< If it is valid, the columns and rows are named.
    int leastRows = 6; ///< Of a Stack well.
    qreal largestCell = 96;
    std::optional<Swap> marked = {};
    QColor mark = theme().text;
};

/// A level's board in its frame, as large as fits, in the middle of a box. A random board is shown
/// as one that it might be.
void paintFramedBoard(QPainter& painter, const QRectF& box, const Level& level,
                      const BoardStyle& style = {});

/// The name of the game in the colours of its blocks.
void paintWordmark(QPainter& painter, QPointF leftBaseline, int size);

/// A line for each part of the goal.
QStringList goalLinesOf(const Level& level);
/// Such as "3 moves" and "1:30".
QStringList limitTextsOf(const Level& level);
QString joinedByDots(const QStringList& texts);

/// "By Ann"; empty for no author.
QString bylineOf(const std::string& author);

/// The positions of the levels that have no errors.
std::vector<int> soundLevelsOf(const Pack& pack);

/// A PNG file.
QByteArray pngOf(const QImage& image);

} // namespace chainfall
