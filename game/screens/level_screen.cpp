#include "game/screens/level_screen.h"

#include "game/data/campaign.h"
#include "game/data/pack_scenery.h"
#include "game/widgets/marks.h"
#include "view/art/preview.h"
#include "view/wording.h"

namespace chainfall::game {

LevelScreen::LevelScreen(SharedPack pack, const Progress& progress, std::optional<int> current,
                         LevelFilter filter)
    : MenuScreen(pack->title(), {})
    , pack_(std::move(pack))
    , outline_(*pack_, progress.marks())
    , current_(current ? *current : firstUnsolved(*pack_, progress).value_or(0))
    , filterBar_(this, {tr("All"), tr("Unsolved"), tr("No star")}, static_cast<int>(filter))
    , list_({0, [this](int card) { return nameOfLevel(shown_.levels[card]); },
             [this](QPainter& painter, const QRectF& box, int card) {
                 paintLevel(painter, box, shown_.levels[card]);
             },
             [this](QPainter& painter, const QRectF& line, int nth) {
                 paintHeading(painter, line, outline_.sections()[shown_.sections[nth]]);
             }},
            this)
{
    setSubtitle(tr("%1 of %2 solved · %n star(s)", nullptr, outline_.count().starred)
                    .arg(outline_.count().solved)
                    .arg(pack_->size()));
    setScenery(sceneryOfPack(pack_->keyOf(current_).pack));
    applyFilter();
    connect(&list_, &CardList::chosen, this,
            [this](int card) { emit chosen(shown_.levels[card]); });
    connect(&filterBar_, &FilterBar::changed, this, [this] {
        if (const int card = list_.currentIndex().row(); card != shown_.placeOf(current_)) {
            current_ = shown_.levels[card];
        }
        applyFilter();
        emit filterChanged(this->filter());
    });
    connect(addHeaderAction("edit", tr("Edit"), Qt::Key_E), &QAction::triggered, this,
            &LevelScreen::editorWanted);
}

void LevelScreen::markSaved(SavedGames& saves)
{
    savedSlots_ = saves.filledSlots();
    update();
}

void LevelScreen::applyFilter()
{
    list_.setCount(0);
    shown_ = outline_.select(filter());
    list_.setCount(static_cast<int>(shown_.levels.size()), shown_.starts);
    list_.setCurrent(shown_.placeOf(current_));
    list_.scrollTo(list_.currentIndex(), QAbstractItemView::PositionAtCenter);
    filterBar_.shareFocusWith(list_);
    update();
}

QString LevelScreen::emptyText() const
{
    if (!shown_.levels.empty()) {
        return {};
    }
    return filter() == LevelFilter::Unstarred ? tr("Every level here has its star.")
                                              : tr("Every level here is solved.");
}

/// The filter stands beside the subtitle if there is room, and else under it.
void LevelScreen::layOutBody(const Page& page, const QRectF& body)
{
    constexpr qreal barWidth = 430;
    QRectF bar(body.topLeft(), QSizeF(body.width(), FilterBar::designHeight));
    if (body.width() >= 2 * barWidth) {
        bar = {body.right() - barWidth, body.top() - bar.height(), barWidth, bar.height()};
    }
    page.place(filterBar_, bar);
    list_.placeOn(page, {QPointF(body.left(), bar.bottom() + 8), body.bottomRight()}, {162, 222});
}

void LevelScreen::paintPage(QPainter& painter, const Page& page)
{
    MenuScreen::paintPage(painter, page);
    if (shown_.levels.empty()) {
        const QPointF middle = body().center() - QPointF(0, 70);
        if (filter() == LevelFilter::Unstarred) {
            drawStar(painter, middle, 44, theme().gold);
        } else {
            drawCheck(painter, middle, 40, theme().good);
        }
        drawLine(painter, {body().left(), middle.y() + 60, body().width(), 36}, emptyText(),
                 {24, QFont::DemiBold, theme().text, Qt::AlignCenter});
    }
}

bool LevelScreen::isSaved(int index) const
{
    return !savedSlots_.isEmpty()
           && savedSlots_.contains(SaveSlot::ofLevel(pack_->keyOf(index)).name());
}

QString LevelScreen::nameOfLevel(int index) const
{
    QString name = titleOf(pack_->entry(index).level, index);
    if (const Mark mark = outline_.markOf(index); mark != Mark::None) {
        name = mark == Mark::Starred ? tr("%1, starred").arg(name) : tr("%1, solved").arg(name);
    }
    return isSaved(index) ? tr("%1, in progress").arg(name) : name;
}

void LevelScreen::paintHeading(QPainter& painter, const QRectF& line,
                               const PackOutline::Section& section)
{
    const qreal progressLeft = line.width() - 280;
    const QString name = section.name.isEmpty() ? tr("Other levels") : section.name;
    const TextStyle style{22, QFont::Bold};
    drawLine(painter, line.adjusted(0, 0, -296, 0), name, style);
    if (const qreal left = lineWidth(name, style) + 16; left < progressLeft - 40) {
        fillRounded(painter, {line.left() + left, line.center().y(), progressLeft - left - 16, 1.5},
                    0, theme().frame);
    }
    drawProgress(painter, line.adjusted(progressLeft, 0, 0, 0), section.count, section.size);
}

void LevelScreen::paintLevel(QPainter& painter, const QRectF& card, int index) const
{
    const PackEntry& entry = pack_->entry(index);
    const Level& level = entry.level;
    const QRectF preview = card.adjusted(10, 10, -10, -60);
    painter.setOpacity(entry.isBroken() ? 0.35 : 1);
    paintPreview(painter, preview, level);
    painter.setOpacity(1);
    drawMark(painter, preview.topRight() + QPointF(-20, 20), outline_.markOf(index));

    QStringList details;
    if (level.limits.moves) {
        details << movesText(*level.limits.moves);
    }
    if (level.limits.seconds) {
        details << clockText(*level.limits.seconds * ticksPerSecond);
    }
    if (isSaved(index)) {
        drawResumeMark(painter, preview.topLeft() + QPointF(20, 20));
        details = QStringList{tr("In progress")};
    }
    const QRectF line(preview.left() + 4, preview.bottom() + 5, preview.width() - 8, 26);
    const QString number = QString::number(index + 1);
    const TextStyle numberStyle{15, QFont::Bold, theme().gold};
    drawLine(painter, line, number, numberStyle);
    drawLine(painter, line.adjusted(lineWidth(number, numberStyle) + 7, 0, 0, 0),
             titleOf(level, index), {17, QFont::DemiBold});
    drawLine(painter, line.translated(0, 22),
             entry.isBroken() ? tr("Has errors") : details.join(QStringLiteral(" · ")),
             {14, QFont::Normal, entry.isBroken() ? theme().bad : theme().dimText});
}

} // namespace chainfall::game
