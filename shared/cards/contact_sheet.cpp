#include "cards/level_art.h"
#include "cards/sheets.h"
#include "formats/sharing/picture_code.h"
#include "formats/sharing/share_code.h"
#include "view/wording.h"

namespace chainfall {
namespace {

constexpr QSize sheetTile{232, 304};
constexpr int sheetGap = 16;
constexpr int sheetMargin = 48;
constexpr int sheetHeading = 164;

void paintSheetHeading(QPainter& painter, const Pack& pack, int width, int levels)
{
    constexpr int wordmarkRoom = 190;
    const QRectF line(sheetMargin, 40, width - 2 * sheetMargin - wordmarkRoom, 62);
    drawLine(painter, line, QString::fromStdString(pack.info.title), {48, QFont::ExtraBold});
    drawLine(painter, {line.left(), line.bottom(), line.width(), 34},
             joinedByDots({bylineOf(pack.info.author), Cards::tr("%n level(s)", nullptr, levels)}),
             {22, QFont::Medium, theme().dimText});
    paintWordmark(painter, {line.right() + 22, 86}, 36);
}

void paintSheetTile(QPainter& painter, const QRectF& box, const Level& level, int index)
{
    drawCard(painter, box);
    paintFramedBoard(painter, box.adjusted(14, 14, -14, -70), level, {.largestCell = 34});
    QRectF line(box.left() + 16, box.bottom() - 62, box.width() - 32, 26);
    const QString number = QString::number(index + 1);
    const TextStyle style{19, QFont::Bold, theme().gold};
    drawLine(painter, line, number, style);
    drawLine(painter, line.adjusted(lineWidth(number, style) + 8, 0, 0, 0), titleOf(level, index),
             {19, QFont::Bold});
    const QStringList limits = limitTextsOf(level);
    drawLine(painter, line.translated(0, 25),
             joinedByDots({limits.value(0, goalLinesOf(level).constFirst()),
                           QString::fromStdString(level.section)}),
             {15, QFont::Normal, theme().dimText});
}

} // namespace

QByteArray contactSheetOf(const Pack& pack)
{
    const UsualTextSize usualSize;
    std::vector<int> positions = soundLevelsOf(pack);
    positions.resize(std::min<std::size_t>(positions.size(), mostLevelsOnSheet));
    const int count = static_cast<int>(positions.size());
    const int columns = std::max(4, static_cast<int>(std::ceil(std::sqrt(count * 1.5))));
    const int rows = (count + columns - 1) / columns;
    const QSize pitch = sheetTile + QSize(sheetGap, sheetGap);
    QImage sheet(columns * pitch.width() - sheetGap + 2 * sheetMargin,
                 sheetHeading + rows * pitch.height() - sheetGap + sheetMargin,
                 QImage::Format_RGB32);
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(sheet.rect(), shading(sheet.rect(), theme().sky.dark, theme().sky.main));
    paintSheetHeading(painter, pack, sheet.width(), count);
    QStringList codes;
    for (int place = 0; place < count; ++place) {
        const Level& level = pack.entries[positions[place]].level;
        const QPoint corner(sheetMargin + place % columns * pitch.width(),
                            sheetHeading + place / columns * pitch.height());
        paintSheetTile(painter, QRect(corner, sheetTile), level, positions[place]);
        codes << writeShareCode(level, pack.info.author).value_or(QString());
    }
    painter.end();
    return withShareCodes(pngOf(sheet), codes.join(u'\n'));
}

} // namespace chainfall
