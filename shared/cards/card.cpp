#include "cards/card.h"

#include "cards/level_art.h"
#include "formats/sharing/picture_code.h"
#include "view/art/backdrop.h"

#include <QFontDatabase>
#include <QRegularExpression>

namespace chainfall {
namespace {

constexpr qreal cardMargin = 52;
constexpr qreal cardTextLeft = 620;
constexpr qreal cardTextWidth = Card::size.width() - cardTextLeft - cardMargin;
constexpr qreal goalPitch = 40;

/// Lays out the text beside the board from the top down. Without a painter, it only measures.
class CardText {
public:
    CardText(QPainter* painter, qreal top) : painter_(painter), top_(top) { }

    /// Returns the bottom.
    qreal run(const Card& card)
    {
        paragraph(card.title(), {58, QFont::ExtraBold}, 142, 2);
        paragraph(bylineOf(card.author), {26, QFont::Medium, theme().dimText}, 34, 0);
        top_ += 22;
        goal(card.level);
        paragraph(QString::fromStdString(card.level.hint), {22, QFont::Normal, theme().dimText},
                  std::min(84.0, roomEnd - top_), 0);
        return top_;
    }

    static constexpr qreal roomStart = 116;
    static constexpr qreal roomEnd = 606;

private:
    /// Smaller and then shorter, until it fits.
    void paragraph(QString text, TextStyle style, qreal tallest, qreal gap)
    {
        constexpr qsizetype longest = 400;
        style.align = Qt::AlignLeft | Qt::AlignTop;
        text = text.simplified().left(longest);
        const auto height = [&] { return wrappedHeight(text, cardTextWidth, style); };
        for (const int smallest = style.size * 3 / 4;
             height() > tallest && style.size > smallest;) {
            --style.size;
        }
        while (height() > tallest && !text.isEmpty()) {
            text =
                text.size() > 8 ? text.left(text.size() * 9 / 10 - 1).trimmed() + u'…' : QString();
        }
        if (painter_ && !text.isEmpty()) {
            drawWrapped(*painter_, {cardTextLeft, top_, cardTextWidth, height()}, text, style);
        }
        top_ += height() + gap;
    }

    void goal(const Level& level)
    {
        constexpr qsizetype mostLines = 4;
        QStringList lines = goalLinesOf(level);
        if (lines.size() > mostLines) {
            lines = lines.first(mostLines - 1) << joinedByDots(lines.sliced(mostLines - 1));
        }
        const QStringList limits = limitTextsOf(level);
        const QRectF box(cardTextLeft, top_, cardTextWidth,
                         36 + goalPitch * static_cast<qreal>(lines.size())
                             + (limits.isEmpty() ? 0 : 58));
        top_ = box.bottom() + 20;
        if (!painter_) {
            return;
        }
        drawCard(*painter_, box, 22);
        QRectF line(box.left() + 68, box.top() + 18, box.width() - 92, goalPitch);
        for (const QString& text : lines) {
            drawDial(*painter_, {box.left() + 40, line.center().y()}, 12, 1,
                     QPen(theme().dimText, 2.6));
            drawLine(*painter_, line, text, {26, QFont::DemiBold});
            line.translate(0, goalPitch);
        }
        paintLimits({box.left() + 26, line.top() + 10, box.width() - 52, 42}, limits);
    }

    void paintLimits(QRectF room, const QStringList& limits) const
    {
        const TextStyle style{22, QFont::Bold, theme().ink, Qt::AlignCenter};
        for (const QString& text : limits) {
            const QRectF pill(
                room.topLeft(),
                QSizeF(std::min(lineWidth(text, style) + 38, room.width()), room.height()));
            fillRounded(*painter_, pill, pill.height() / 2, theme().gold);
            drawLine(*painter_, pill.adjusted(8, 0, -8, 0), text, style);
            room.setLeft(pill.right() + 10);
        }
    }

    QPainter* painter_;
    qreal top_;
};

/// A chat may strip the file of its code, but not the picture of this one.
void paintBareCode(QPainter& painter, const Level& level)
{
    constexpr qsizetype longestPrinted = 100;
    const QString code = writeShareCode(withoutTexts(level)).value_or(QString());
    if (code.size() <= longestPrinted) {
        const QRectF box(cardMargin, 630, Card::size.width() - 2 * cardMargin, 30);
        QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont); // It tells I from l.
        font.setPixelSize(17);
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
        painter.setFont(font);
        painter.setPen(theme().dimText);
        painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, code);
    }
}

} // namespace

QString Card::title() const
{
    return level.title.empty() ? Cards::tr("Can you solve it?")
                               : QString::fromStdString(level.title);
}

QString Card::fileName() const
{
    static const QRegularExpression others(QStringLiteral(R"([^\p{L}\p{N}]+)"));
    constexpr qsizetype longest = 40;
    const QString words =
        QString::fromStdString(level.title).toLower().replace(others, QStringLiteral(" "));
    const QString stem = words.left(longest).trimmed().replace(u' ', u'-');
    return QStringLiteral("chainfall-%1.png")
        .arg(stem.isEmpty() ? QString::fromStdString(idFromContent(level)) : stem);
}

void Card::paint(QPainter& painter, const QRectF& box) const
{
    const UsualTextSize usualSize;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    drawSprite(painter, box, backdrop(painter.deviceTransform().mapRect(box).size().toSize(), 1));
    painter.translate(box.topLeft());
    painter.scale(box.width() / size.width(), box.width() / size.width());
    paintFramedBoard(painter, {cardMargin, cardMargin, 520, size.height() - 2 * cardMargin - 8},
                     level);
    paintWordmark(painter, {cardTextLeft, cardMargin + 40}, 38);
    const qreal spare = CardText::roomEnd - CardText(nullptr, CardText::roomStart).run(*this);
    CardText(&painter, CardText::roomStart + std::max(0.0, spare * 0.4)).run(*this);
    paintBareCode(painter, level);
    painter.restore();
}

QImage Card::image() const
{
    QImage picture((size * 4 / 3).toSize(), QImage::Format_RGB32);
    QPainter painter(&picture);
    paint(painter, picture.rect());
    return picture;
}

QByteArray Card::png() const
{
    return withShareCodes(pngOf(image()), code().value_or(QString()));
}

} // namespace chainfall
