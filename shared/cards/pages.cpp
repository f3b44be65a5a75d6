#include "cards/level_art.h"
#include "cards/sheets.h"
#include "model/position.h"
#include "model/script.h"
#include "view/wording.h"

#include <QBuffer>
#include <QPdfWriter>

namespace chainfall {
namespace {

constexpr qreal pageWidth = 800; ///< In design units.
constexpr qreal pageMargin = 52;
constexpr qreal pageHeading = 112;
constexpr QColor printInk(0x1c, 0x1a, 0x33);
constexpr QColor printGrey(0x66, 0x64, 0x7a);
constexpr QColor printRule(0xc9, 0xc7, 0xd8);

BoardStyle printedBoard(qreal largestCell)
{
    return {.ground = Qt::white,
            .lane = QColor(0xf1, 0xf0, 0xf7),
            .rim = printGrey,
            .largestCell = largestCell,
            .mark = printInk};
}

class Booklet {
public:
    Booklet(const Pack& pack, QPdfWriter& writer) : pack_(pack), writer_(writer), painter_(&writer)
    {
        const qreal scale = writer.width() / pageWidth;
        painter_.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
        painter_.scale(scale, scale);
        body_ = {pageMargin, pageHeading, pageWidth - 2 * pageMargin,
                 writer.height() / scale - pageHeading - 70};
    }

    void printPuzzles(const std::vector<int>& positions)
    {
        constexpr int columns = 2;
        constexpr int rows = 3;
        const QSizeF pitch(body_.width() / columns, body_.height() / rows);
        for (int place = 0; place < std::ssize(positions); ++place) {
            if (place % (columns * rows) == 0) {
                beginPage(QString::fromStdString(pack_.info.title));
            }
            const int row = place / columns % rows;
            const QRectF box(body_.topLeft()
                                 + QPointF(place % columns * pitch.width(), row * pitch.height()),
                             pitch);
            printPuzzle(box.adjusted(place % columns * 12, 8, (place % columns - 1) * 12, -14),
                        positions[place]);
        }
    }

    void printSolutions(const std::vector<int>& positions)
    {
        top_ = body_.bottom();
        for (const int index : positions) {
            printSolution(index);
        }
    }

private:
    void beginPage(const QString& heading)
    {
        if (++pages_ > 1) {
            writer_.newPage();
        }
        const QRectF line(body_.left(), 46, body_.width() - 130, 40);
        drawLine(painter_, line, heading, {28, QFont::ExtraBold, printInk});
        paintWordmark(painter_, {line.right() + 18, 75}, 24);
        painter_.fillRect(QRectF(body_.left(), 94, body_.width(), 1), printRule);
        const QRectF foot(body_.left(), body_.bottom() + 14, body_.width(), 20);
        drawLine(painter_, foot.adjusted(0, 0, -60, 0), bylineOf(pack_.info.author),
                 {12, QFont::Normal, printGrey});
        drawLine(painter_, foot, QString::number(pages_),
                 {12, QFont::DemiBold, printGrey, Qt::AlignRight | Qt::AlignVCenter});
        top_ = body_.top();
    }

    void printTitle(const QRectF& line, int index)
    {
        const QString number = QString::number(index + 1);
        const TextStyle style{13, QFont::Bold, Qt::white, Qt::AlignCenter};
        const QRectF badge(
            line.topLeft(),
            QSizeF(std::max(line.height(), lineWidth(number, style) + 12), line.height()));
        fillRounded(painter_, badge, 7, printInk);
        drawLine(painter_, badge, number, style);
        drawLine(painter_, line.adjusted(badge.width() + 9, 0, 0, 0),
                 titleOf(pack_.entries[index].level, index), {17, QFont::Bold, printInk});
    }

    void printPuzzle(const QRectF& box, int index)
    {
        const Level& level = pack_.entries[index].level;
        printTitle({box.topLeft(), QSizeF(box.width(), 24)}, index);
        const QString goal = joinedByDots(limitTextsOf(level) + goalLinesOf(level));
        const TextStyle goalStyle{13, QFont::Medium, printInk, Qt::AlignLeft | Qt::AlignTop};
        const QRectF task(box.left(), box.top() + 30, box.width(),
                          wrappedHeight(goal, box.width(), goalStyle));
        drawWrapped(painter_, task, goal, goalStyle);
        QRectF board = box.adjusted(0, 40 + task.height(), 0, 0);
        if (!level.hint.empty()) {
            constexpr qsizetype longestClue = 230;
            QString clue = QString::fromStdString(level.hint).simplified();
            clue = clue.size() > longestClue ? clue.left(longestClue) + u'…' : clue;
            const TextStyle style{11, QFont::Normal, printGrey, Qt::AlignLeft | Qt::AlignTop};
            const qreal height = std::min(wrappedHeight(clue, box.width(), style), 56.0);
            drawWrapped(painter_, {box.left(), task.bottom() + 2, box.width(), height}, clue,
                        style);
            board.setTop(board.top() + height);
        }
        BoardStyle style = printedBoard(31);
        style.labels = printGrey;
        paintFramedBoard(painter_, board, level, style);
    }

    /// The board before each move, for a solution that is short and needs no timing.
    void printSteps(const Level& level, qreal top)
    {
        const qreal pitch = body_.width() / stepsInRow;
        BoardStyle style = printedBoard(16);
        style.leastRows = std::max(3, heightOf(level));
        for (int step = 0; step < std::ssize(level.solution); ++step) {
            const int row = step / stepsInRow;
            const QRectF box(body_.left() + step % stepsInRow * pitch,
                             top + row * stepHeight(level), pitch - 8, stepHeight(level) - 24);
            style.marked = level.solution[step].swap;
            paintFramedBoard(
                painter_, box,
                levelAfter(level, {level.solution.begin(), level.solution.begin() + step}), style);
            drawLine(painter_, {box.left(), box.bottom() + 1, box.width(), 17},
                     QString::fromStdString(textOf(level.solution[step])),
                     {12, QFont::DemiBold, printInk, Qt::AlignCenter});
        }
    }

    static qreal stepHeight(const Level& level)
    {
        return std::min(std::max(3, heightOf(level)) * 16.0 + 34, 160.0);
    }

    void printSolution(int index)
    {
        constexpr qsizetype longestText = 3000;
        const Level& level = pack_.entries[index].level;
        const Moves moves = wins(level, level.solution) ? level.solution : Moves();
        const bool hasSteps = !moves.empty() && std::ssize(moves) <= 3 * std::ptrdiff_t{stepsInRow}
                              && !hasTicks(moves);
        QString text = moves.empty() ? Cards::tr("No solution is stored.")
                                     : QString::fromStdString(textOf(moves));
        text = text.size() > longestText ? text.left(longestText) + u'…' : text;
        const TextStyle style{12, QFont::Normal, printInk, Qt::AlignLeft | Qt::AlignTop};
        const qreal rows = std::ceil(static_cast<qreal>(moves.size()) / stepsInRow);
        const qreal height =
            hasSteps ? rows * stepHeight(level) : wrappedHeight(text, body_.width(), style);
        if (top_ + 32 + height > body_.bottom()) {
            beginPage(Cards::tr("Solutions"));
        }
        printTitle({body_.left(), top_, body_.width(), 24}, index);
        if (hasSteps) {
            printSteps(level, top_ + 32);
        } else {
            drawWrapped(painter_, {body_.left(), top_ + 32, body_.width(), height}, text, style);
        }
        top_ += 32 + height + 14;
    }

    static constexpr int stepsInRow = 6;

    const Pack& pack_;
    QPdfWriter& writer_;
    QPainter painter_;
    QRectF body_;
    qreal top_ = 0;
    int pages_ = 0;
};

} // namespace

QByteArray printablePagesOf(const Pack& pack, Paper paper)
{
    const UsualTextSize usualSize;
    std::vector<int> positions = soundLevelsOf(pack);
    positions.resize(std::min<std::size_t>(positions.size(), mostLevelsPrinted));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setTitle(QString::fromStdString(pack.info.title));
        writer.setCreator(QStringLiteral("Chainfall"));
        writer.setPageSize(QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter));
        writer.setPageMargins({});
        writer.setResolution(300);
        Booklet booklet(pack, writer);
        booklet.printPuzzles(positions);
        booklet.printSolutions(positions);
    }
    return buffer.data();
}

} // namespace chainfall
