#include "game/screens/level_screen.h"

#include "game/data/campaign.h"
#include "view/art/preview.h"
#include "view/wording.h"

namespace chainfall::game {

LevelScreen::LevelScreen(SharedPack pack, const Progress& progress, std::optional<int> current)
    : MenuScreen(pack->title(), {})
    , pack_(std::move(pack))
    , progress_(progress)
    , list_({pack_->size(), [this](int index) { return nameOfLevel(index); },
             [this](QPainter& painter, const QRectF& card, int index) {
                 paintLevel(painter, card, index);
             }},
            this)
{
    const QString counts = tr("%1 of %2 solved · %n star(s), for the fewest moves without a hint",
                              nullptr, countMarked(*pack_, progress, Mark::Starred));
    setSubtitle(counts.arg(countMarked(*pack_, progress, Mark::Solved)).arg(pack_->size()));
    list_.setCurrent(current.value_or(firstUnsolved(*pack_, progress).value_or(0)));
    setFocusProxy(&list_);
    connect(&list_, &CardList::chosen, this, &LevelScreen::chosen);
    connect(addHeaderAction("edit", tr("Edit"), Qt::Key_E), &QAction::triggered, this,
            &LevelScreen::editorWanted);
}

void LevelScreen::layOutBody(const Page& page, const QRectF& body)
{
    list_.placeOn(page, body, {176, 262});
}

QString LevelScreen::nameOfLevel(int index) const
{
    QString title = titleOf(pack_->entry(index).level, index);
    if (markOf(index) == Mark::None) {
        return title;
    }
    return markOf(index) == Mark::Starred ? tr("%1, starred").arg(title)
                                          : tr("%1, solved").arg(title);
}

void LevelScreen::paintLevel(QPainter& painter, const QRectF& card, int index) const
{
    const PackEntry& entry = pack_->entry(index);
    const Level& level = entry.level;
    const QRectF preview = card.adjusted(12, 12, -12, -66);
    painter.setOpacity(entry.isBroken() ? 0.35 : 1);
    paintPreview(painter, preview, level);
    painter.setOpacity(1);

    const QPointF corner = preview.topRight() + QPointF(-20, 20);
    if (markOf(index) != Mark::None) {
        fillCircle(painter, corner, 16, theme().well);
        (markOf(index) == Mark::Starred ? drawStar : drawCheck)(
            painter, corner, 12, markOf(index) == Mark::Starred ? theme().gold : theme().good);
    }

    QStringList details{QString::fromStdString(level.section),
                        level.limits.moves ? movesText(*level.limits.moves) : QString()};
    details.removeAll(QString());
    const QRectF line(preview.left() + 4, preview.bottom() + 8, preview.width() - 8, 26);
    const QString number = QString::number(index + 1);
    const TextStyle numberStyle{15, QFont::Bold, theme().gold};
    drawLine(painter, line, number, numberStyle);
    drawLine(painter, line.adjusted(lineWidth(number, numberStyle) + 7, 0, 0, 0),
             titleOf(level, index), {18, QFont::DemiBold});
    drawLine(painter, line.translated(0, 23),
             entry.isBroken() ? tr("Has errors") : details.join(QStringLiteral(" · ")),
             {14, QFont::Normal, entry.isBroken() ? theme().bad : theme().dimText});
}

} // namespace chainfall::game
