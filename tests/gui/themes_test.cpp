#include "tests/gui/rigs/samples.h"
#include "tests/gui/rigs/tour.h"
#include "view/art/backdrop.h"

#include <cmath>

namespace chainfall::test {

class ThemesTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { setOptions({}); }
    static void textIsLegibleInEveryTheme();
    static void highContrastColoursStayApartForColourBlindPlayers();
    static void everyBlockHasASymbolOfItsOwn();
    static void everyPieceIsKnownInGreyscaleAndHidesNoSymbol();
    static void aBoardsOutlineFollowsItsHoles();
    static void aTileIsHiddenWhileItFallsPastAHole();
    static void retroKeepsToItsPalette();
    static void blocksAreSharpAtAnyPixelRatio();
    static void theSkyAroundABoardFollowsTheWindowAndTheTheme();
};

namespace {

using Light = std::array<qreal, 3>;

Light lightOf(const QColor& color)
{
    const auto linear = [](qreal value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return {linear(color.redF()), linear(color.greenF()), linear(color.blueF())};
}

qreal weighed(const Light& light, const Light& weights)
{
    return std::inner_product(light.begin(), light.end(), weights.begin(), 0.0);
}

/// As WCAG defines it.
qreal contrastOf(const QColor& first, const QColor& second)
{
    constexpr Light luminance{0.2126, 0.7152, 0.0722};
    const qreal ratio =
        (weighed(lightOf(first), luminance) + 0.05) / (weighed(lightOf(second), luminance) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor over(const QColor& ground, const QColor& cover)
{
    QImage pixel(1, 1, QImage::Format_RGB32);
    pixel.fill(ground);
    QPainter(&pixel).fillRect(pixel.rect(), cover);
    return pixel.pixelColor(0, 0);
}

/// How far apart two colours look through a matrix, from 0 to 255 on each channel.
qreal distanceSeen(const std::array<Light, 3>& sight, const QColor& first, const QColor& second)
{
    qreal sum = 0;
    for (const Light& weights : sight) {
        const auto seen = [&](const QColor& color) {
            return 255 * std::pow(std::clamp(weighed(lightOf(color), weights), 0.0, 1.0), 1 / 2.2);
        };
        sum += std::pow(seen(first) - seen(second), 2);
    }
    return std::sqrt(sum);
}

/// Those that fill a square of four pixels by four somewhere.
QSet<QRgb> flatColorsOf(const QImage& image)
{
    constexpr int side = 4;
    QSet<QRgb> colors;
    for (const Cell square : Area{{0, 0}, image.width() / side, image.height() / side}) {
        const QPoint corner(square.column * side, square.row * side);
        bool isFlat = true;
        for (const Cell pixel : Area{{corner.x(), corner.y()}, side, side}) {
            isFlat = isFlat && image.pixel(pixel.column, pixel.row) == image.pixel(corner);
        }
        if (isFlat) {
            colors << (image.pixel(corner) & RGB_MASK);
        }
    }
    return colors;
}

void useTheme(int index)
{
    Options chosen;
    chosen.theme = static_cast<ThemeName>(index);
    setOptions(chosen);
}

/// The pixels of a block that have its symbol's colour.
QBitArray symbolOf(Color color)
{
    constexpr int side = 48;
    const QImage block = blockSprite({color}, side).toImage();
    QBitArray bits(side * side);
    for (int bit = 0; bit < bits.size(); ++bit) {
        bits[bit] = block.pixelColor(bit % side, bit / side) == theme().shadesOf(color).symbol;
    }
    return bits;
}

QImage inGrey(const QPixmap& sprite)
{
    QImage image(sprite.size(), QImage::Format_RGB32);
    image.fill(theme().well);
    QPainter(&image).drawPixmap(0, 0, sprite);
    return image.convertToFormat(QImage::Format_Grayscale8);
}

int pixelsApart(const QImage& one, const QImage& other)
{
    constexpr int plainly = 40;
    int count = 0;
    for (const Cell pixel : Area{{0, 0}, one.width(), one.height()}) {
        const QPoint point(pixel.column, pixel.row);
        count += std::abs(qGray(one.pixel(point)) - qGray(other.pixel(point))) > plainly ? 1 : 0;
    }
    return count;
}

} // namespace

void ThemesTest::textIsLegibleInEveryTheme()
{
    for (int index = 0; index < themeCount; ++index) {
        const Theme& look = themeNamed(static_cast<ThemeName>(index));
        const qreal least = static_cast<ThemeName>(index) == ThemeName::Contrast ? 7 : 4.5;
        QVERIFY(contrastOf(look.onAccent, look.accent) >= least);
        QVERIFY(contrastOf(look.ink, look.gold) >= least);
        for (const QColor& ground : {over(look.sky.light, look.card), look.solidCard, look.well}) {
            for (const QColor& text : {look.text, look.dimText, look.gold, look.good, look.bad}) {
                QVERIFY2(contrastOf(text, ground) >= least, qPrintable(text.name()));
            }
        }
    }
}

/// The matrices are those of Machado, Oliveira and Fernandes (2009), at full severity.
void ThemesTest::highContrastColoursStayApartForColourBlindPlayers()
{
    const std::array<std::array<Light, 3>, 3> sights{{
        {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
        {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
        {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}},
    }};
    const Theme& look = themeNamed(ThemeName::Contrast);
    for (const auto& sight : sights) {
        for (int first = 0; first < 7; ++first) {
            for (int second = 0; second < first; ++second) {
                const QColor one = look.shadesOf(nthColor(first)).main;
                const QColor other = look.shadesOf(nthColor(second)).main;
                QVERIFY2(distanceSeen(sight, one, other) > 50,
                         qPrintable(one.name() + other.name()));
            }
        }
    }
}

void ThemesTest::everyBlockHasASymbolOfItsOwn()
{
    for (int index = 0; index < themeCount; ++index) {
        useTheme(index);
        for (int first = 0; first < 7; ++first) {
            for (int second = 0; second < first; ++second) {
                QVERIFY((symbolOf(nthColor(first)) ^ symbolOf(nthColor(second))).count(true) > 50);
            }
        }
    }
}

/// Only the smoothed edges of text and shapes may lie between two of its colours.
void ThemesTest::everyPieceIsKnownInGreyscaleAndHidesNoSymbol()
{
    constexpr int side = 48;
    std::vector<Tile> marked{{.color = Color::Red, .locked = true}};
    for (const Power power : {Power::Row, Power::Column, Power::Bomb}) {
        marked.push_back({.color = Color::Red, .power = power});
    }
    for (int index = 0; index < themeCount; ++index) {
        useTheme(index);
        QList<QImage> pictures{inGrey(jellySprite(1, side)), inGrey(jellySprite(2, side))};
        for (int kind = indexOf(Color::Stone); kind < kindCount; ++kind) {
            pictures << inGrey(tileSprite({static_cast<Color>(kind)}, side));
        }
        pictures << inGrey(tileSprite({Color::Red}, side));
        for (const Tile tile : marked) {
            pictures << inGrey(tileSprite(tile, side));
            QCOMPARE(tileSprite(tile, side).toImage().pixelColor(side / 2, side / 2),
                     theme().shadesOf(tile.color).symbol);
        }
        for (qsizetype one = 0; one < pictures.size(); ++one) {
            for (qsizetype other = 0; other < one; ++other) {
                QVERIFY2(pixelsApart(pictures[one], pictures[other]) > side * side / 25,
                         qPrintable(u"theme %1: %2 and %3"_s.arg(index).arg(one).arg(other)));
            }
        }
    }
}

void ThemesTest::aBoardsOutlineFollowsItsHoles()
{
    constexpr Area area{{0, 0}, 7, 7};
    for (Seed seed = 0; seed < 100; ++seed) {
        Random random(seed);
        const CellSet cells = cellsWhere(area, [&](Cell /*cell*/) { return !random.oneIn(3); });
        const QPainterPath outline = outlineOf(cells, 0.1);
        QVERIFY(cellsWhere(area, [&](Cell cell) { return outline.contains(rectOf(cell).center()); })
                == cells);
    }
}

void ThemesTest::aTileIsHiddenWhileItFallsPastAHole()
{
    constexpr int side = 20;
    Game game = repeatableGame(levelFrom(R"({"rules": "cascade", "fill": "none",
        "board": [".....", "G....", "-....", "-....", "RRBR."]})"));
    game.step({.swap = swapFrom("c1-d1")});
    const Effects effects;
    QSet<int> rowsReached;
    for (; !game.settled(); game.step({})) {
        QImage column(side, 4 * side, QImage::Format_ARGB32_Premultiplied);
        column.fill(Qt::transparent);
        QPainter canvas(&column);
        canvas.scale(side, side);
        canvas.translate(0, 4);
        CellPainter painter(canvas);
        paintCascadePieces(painter, {game, effects, {}, {}});
        for (int row = 0; row < 4 && game.cascade().phase() == cascade::Phase::Falling; ++row) {
            if (qAlpha(column.pixel(side / 2, (3 - row) * side + side / 2)) > 0) {
                rowsReached.insert(row);
            }
        }
    }
    QCOMPARE(rowsReached, QSet({0, 3}));
}

void ThemesTest::retroKeepsToItsPalette()
{
    const QByteArrayList screens{"packs", "lesson", "rush", "sides", "settings"};
    for (const Stop& stop : tourOfTheGame()) {
        if (!screens.contains(stop.name)) {
            continue;
        }
        const Sandbox files;
        files.writeSettings(R"("theme": "retro")");
        GameRig rig(files);
        visit(rig, stop);
        QCOMPARE(theme().palette.size(), 32);
        for (const QRgb color : flatColorsOf(rig.window.grab().toImage())) {
            QVERIFY2(theme().palette.contains(color),
                     stop.name + (' ' + QByteArray::number(color, 16)));
        }
    }
}

/// What is on the device is the sprite, pixel for pixel.
void ThemesTest::blocksAreSharpAtAnyPixelRatio()
{
    for (const qreal ratio : {1.0, 1.25, 1.5, 2.0, 3.0}) {
        const qreal cell = cellSizeToFit({1, 1}, {41.3, 41.3}, ratio);
        const int pixels = qRound(cell * ratio);
        QImage device(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        device.fill(Qt::transparent);
        device.setDevicePixelRatio(ratio);
        QPainter painter(&device);
        painter.scale(cell, cell);
        CellPainter(painter).block({0, 0, 1, 1}, {Color::Red});
        painter.end();
        device.setDevicePixelRatio(1);
        QCOMPARE(device, blockSprite({Color::Red}, pixels).toImage());
    }
}

void ThemesTest::theSkyAroundABoardFollowsTheWindowAndTheTheme()
{
    const Sandbox files;
    GameRig rig(files);
    PlayView& view = rig.play(oneMove).view();
    const QWidget& board = view.board();
    rig.clock.advance(3 * ticksPerSecond); // For the fade and the level's banner to pass.
    for (const ThemeName name : {ThemeName::Dusk, ThemeName::Daylight}) {
        setOptions({.theme = name, .volumes = {}, .bindings = {}, .repeat = {}});
        for (const QSize size : {QSize(800, 600), QSize(1100, 600)}) {
            rig.window.resize(size);
            const QImage shown = rig.window.grab().toImage();
            const QPoint corner = board.mapTo(&rig.window, board.rect().bottomRight());
            QCOMPARE(shown.pixel(corner),
                     backdrop(size, 1, view.scenery()).toImage().pixel(corner));
        }
    }
}

const bool themesAdded = addSuite<ThemesTest>("themes");

} // namespace chainfall::test

#include "themes_test.moc"
