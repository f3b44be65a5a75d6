#include "cards/level_art.h"

#include "model/position.h"
#include "model/script.h"
#include "view/wording.h"

#include <QBuffer>
#include <QPainterPath>

namespace chainfall {
namespace {

constexpr qreal boardPadding = 0.22;
constexpr qreal labelRoom = 0.6;

void paintGround(QPainter& painter, const Level& level, Area area, const BoardStyle& style)
{
    const QRectF frame =
        rectOf(area).adjusted(-boardPadding, -boardPadding, boardPadding, boardPadding);
    const std::optional<CellSet> shape = shapeOf(level);
    if (shape) {
        painter.fillPath(outlineOf(*shape, 0.14), style.rim);
        painter.fillPath(outlineOf(*shape, 0.1), style.ground);
    } else {
        fillRounded(painter, frame, 0.42, style.ground);
        strokeRounded(painter, frame, 0.42, QPen(style.rim, 0.04));
    }
    const bool isWell = level.rules == RuleSet::Stack;
    for (const Cell cell : isWell ? area.rowAt(0) : area) {
        if (isWell && cell.column % 2 == 0) {
            painter.fillRect(rectOf(Area{cell, 1, area.height}), style.lane);
        } else if (!isWell && !tileAt(level, cell).isHole()) {
            fillRounded(painter, scaledAboutCenter(rectOf(cell), 0.92), 0.17, style.lane);
        }
    }
}

void paintCellNames(CellPainter& cells, Area area, const QColor& color)
{
    const TextStyle style{40, QFont::Medium, color, Qt::AlignCenter};
    for (int column = 0; column < area.width; ++column) {
        cells.text(QRectF(column, boardPadding, 1, labelRoom), QChar(u'a' + column), style);
    }
    for (int row = 0; row < area.height; ++row) {
        cells.text(QRectF(-boardPadding - labelRoom, -row - 1, labelRoom, 1),
                   QString::number(row + 1), style);
    }
}

} // namespace

void paintFramedBoard(QPainter& painter, const QRectF& box, const Level& level,
                      const BoardStyle& style)
{
    if (startsAtRandom(level)) {
        return paintFramedBoard(painter, box, levelFromPosition(repeatableGame(level)), style);
    }
    Area area = playAreaOf(level);
    if (level.rules == RuleSet::Stack) {
        const int marked = style.marked ? style.marked->first.row + 1 : 0;
        area.height = std::min(std::max({heightOf(level), style.leastRows, marked}), area.height);
    }
    const qreal labels = style.labels.isValid() ? labelRoom : 0;
    const qreal margin = 2 * boardPadding + labels;
    const qreal ratio = painter.deviceTransform().m11();
    const qreal cell =
        std::min(cellSizeToFit({area.width + margin, area.height + margin}, box.size(), ratio),
                 std::floor(style.largestCell * ratio) / ratio);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center() + QPointF(labels - area.width, area.height - labels) * cell / 2);
    painter.scale(cell, cell);
    paintGround(painter, level, area, style);
    CellPainter cells(painter);
    if (style.labels.isValid()) {
        paintCellNames(cells, area, style.labels);
    }
    painter.setClipRect(rectOf(area).adjusted(-1, -boardPadding / 2, 1, 1), Qt::IntersectClip);
    cells.authoredBoard(level);
    if (style.marked) {
        strokeRounded(painter, rectOf(*style.marked), 0.2, QPen(style.mark, 0.16));
    }
    painter.restore();
}

void paintWordmark(QPainter& painter, QPointF leftBaseline, int size)
{
    static constexpr std::array colors{Color::Red,  Color::Orange, Color::Yellow, Color::Green,
                                       Color::Cyan, Color::Blue,   Color::Purple};
    const TextStyle style{size, QFont::Black};
    std::size_t index = 0;
    for (const QChar letter : QStringView(u"Chainfall")) {
        const Shades& shades = theme().shadesOf(colors.at(index++ % colors.size()));
        QPainterPath shape;
        shape.addText(leftBaseline, style.font(), letter);
        painter.fillPath(shape.translated(0, size * 0.06), shades.dark);
        painter.fillPath(shape, shading({0, leftBaseline.y() - size * 0.75, 1, size * 0.75},
                                        shades.light, shades.main));
        leftBaseline.rx() += lineWidth(letter, style);
    }
}

QStringList goalLinesOf(const Level& level)
{
    QStringList lines;
    for (const GoalPart& part : repeatableGame(level).goalParts()) {
        lines << textOf(part);
    }
    return lines.isEmpty() ? QStringList{Cards::tr("Play as long as you can")} : lines;
}

QStringList limitTextsOf(const Level& level)
{
    QStringList texts;
    if (level.limits.moves) {
        texts << movesText(*level.limits.moves);
    }
    if (level.limits.seconds) {
        texts << clockText(*level.limits.seconds * ticksPerSecond);
    }
    if (level.limits.oneChain) {
        texts << Cards::tr("One chain");
    }
    return texts;
}

QString joinedByDots(const QStringList& texts)
{
    QStringList filled = texts;
    filled.removeAll(QString());
    return filled.join(QStringLiteral(" · "));
}

QString bylineOf(const std::string& author)
{
    return author.empty() ? QString() : Cards::tr("By %1").arg(QString::fromStdString(author));
}

std::vector<int> soundLevelsOf(const Pack& pack)
{
    std::vector<int> positions;
    for (int index = 0; index < std::ssize(pack.entries); ++index) {
        if (!pack.entries[index].isBroken()) {
            positions.push_back(index);
        }
    }
    return positions;
}

QByteArray pngOf(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace chainfall
