#include "game/replays/replay_screen.h"

#include "game/data/replay_kind.h"
#include "game/replays/replay_language.h"
#include "game/replays/replay_wording.h"
#include "model/position.h"
#include "view/art/preview.h"

#include <QLocale>

namespace chainfall::game {
namespace {

Level openingOf(const Replay& replay)
{
    const auto* solo = std::get_if<SoloPlay>(&replay.play);
    const Game start =
        solo ? Game(solo->level, solo->seed) : Duel(std::get<DuelPlay>(replay.play).setup).game(0);
    return levelFromPosition(start);
}

QString dateTextOf(const Replay& replay)
{
    const QDateTime date = QDateTime::fromString(QString::fromStdString(replay.date), Qt::ISODate);
    return QLocale().toString(date.toLocalTime(), QLocale::ShortFormat);
}

ReplayScreen::Filter filterFor(ReplayKind kind)
{
    switch (kind) {
    case ReplayKind::Arcade:
        return ReplayScreen::Filter::Arcade;
    case ReplayKind::Versus:
        return ReplayScreen::Filter::Versus;
    case ReplayKind::Cascade:
        return ReplayScreen::Filter::Cascade;
    case ReplayKind::Puzzle:
        break;
    }
    return ReplayScreen::Filter::Puzzles;
}

void drawBin(QPainter& painter, const QRectF& box, int /*card*/)
{
    const QPointF at = box.center();
    painter.setPen(QPen(theme().dimText, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(at + QPointF(-8, -6), at + QPointF(8, -6));
    painter.drawPolyline(QPolygonF({{-3, -6}, {-3, -9}, {3, -9}, {3, -6}}).translated(at));
    painter.drawPolyline(QPolygonF({{-6, -6}, {-5, 9}, {5, 9}, {6, -6}}).translated(at));
    for (const qreal x : {-1.8, 1.8}) {
        painter.drawLine(at + QPointF(x, -2), at + QPointF(x, 5));
    }
}

} // namespace

ReplayScreen::ReplayScreen(QList<StoredReplay> replays, const QString& current, Filter filter)
    : MenuScreen(tr("Replays"), tr("Recent games and high scores. Save one to keep it for good."))
    , replays_(std::move(replays))
    , delete_(addHeaderAction("delete", tr("Delete"), Qt::Key_Delete))
    , filterBar_(this,
                 {tr("All"), tr("Arcade"), tr("Versus"), tr("Cascade"), tr("Puzzles"), tr("Saved")},
                 static_cast<int>(filter))
    , list_({.name = [this](int card) { return titleOfReplay(shown_[card]); },
             .paint = [this](QPainter& painter, const QRectF& box,
                             int card) { paintReplay(painter, box, shown_[card]); },
             .paintCorner = drawBin},
            this)
    , question_(this)
{
    applyFilter(0);
    if (const auto found = std::ranges::find(shown_, current, &StoredReplay::path);
        found != shown_.end()) {
        list_.setCurrent(static_cast<int>(found - shown_.begin()));
    }
    connect(&list_, &CardList::chosen, this, [this](int card) { emit chosen(shown_[card].path); });
    connect(&list_, &CardList::cornerChosen, this, &ReplayScreen::askToDelete);
    connect(delete_, &QAction::triggered, this,
            [this] { askToDelete(list_.currentIndex().row()); });
    connect(&question_, &Question::confirmed, this, [this] { emit deletionWanted(askedAbout_); });
    connect(&filterBar_, &FilterBar::changed, this, [this] {
        applyFilter(0);
        emit filterChanged(this->filter());
    });
}

void ReplayScreen::drop(const QString& path)
{
    replays_.removeIf([&](const StoredReplay& stored) { return stored.path == path; });
    applyFilter(list_.currentIndex().row());
}

const LoadedReplay& ReplayScreen::loaded(const StoredReplay& stored)
{
    if (!loaded_.contains(stored.path)) {
        LoadedReplay& read = loaded_[stored.path] = loadReplay(stored.path);
        if (read.replay) {
            read.replay = inInstalledLanguage(std::move(*read.replay));
        }
    }
    return loaded_[stored.path];
}

bool ReplayScreen::passes(const StoredReplay& stored)
{
    if (filter() == Filter::All || filter() == Filter::Saved) {
        return filter() == Filter::All || !stored.savedName.isEmpty();
    }
    const std::optional<Replay>& replay = loaded(stored).replay;
    return replay && filterFor(kindOf(*replay)) == filter();
}

void ReplayScreen::applyFilter(int card)
{
    shown_ = replays_;
    shown_.removeIf([this](const StoredReplay& stored) { return !passes(stored); });
    const auto count = static_cast<int>(shown_.size());
    list_.setCount(count);
    list_.setCurrent(std::min(card, count - 1));
    delete_->setEnabled(count > 0);
    filterBar_.shareFocusWith(list_);
    update();
}

void ReplayScreen::askToDelete(int card)
{
    const StoredReplay& stored = shown_[card];
    QStringList lines{titleOfReplay(stored)};
    if (const std::optional<Replay>& replay = loaded(stored).replay) {
        lines << resultTextOf(*replay) << dateTextOf(*replay);
    }
    if (stored.isHighScore) {
        lines << tr("The high score stays in its table.");
    }
    lines.removeAll(QString());
    askedAbout_ = stored.path;
    question_.ask(tr("Delete this replay?"), lines.join(u'\n'), tr("Delete"));
}

QString ReplayScreen::titleOfReplay(const StoredReplay& stored)
{
    if (!stored.savedName.isEmpty()) {
        return stored.savedName;
    }
    const std::optional<Replay>& replay = loaded(stored).replay;
    return replay ? QString::fromStdString(replay->title) : QFileInfo(stored.path).fileName();
}

QString ReplayScreen::emptyText() const
{
    if (!shown_.isEmpty()) {
        return {};
    }
    if (replays_.isEmpty()) {
        return tr("Finish a game, and it will be here.");
    }
    return filter() == Filter::Saved ? tr("Save a replay while you watch it, and it will be here.")
                                     : tr("There is no replay of this kind.");
}

void ReplayScreen::layOutBody(const Page& page, const QRectF& body)
{
    page.place(filterBar_, {body.topLeft(), QSizeF(body.width(), FilterBar::designHeight)});
    list_.placeOn(page, body.adjusted(0, FilterBar::designHeight + 14, 0, 0), {420, 112});
    question_.setGeometry(rect());
}

void ReplayScreen::paintPage(QPainter& painter, const Page& page)
{
    MenuScreen::paintPage(painter, page);
    drawLine(painter, body().adjusted(0, 0, 0, -120), emptyText(),
             {22, QFont::Normal, theme().dimText, Qt::AlignCenter});
}

void ReplayScreen::paintReplay(QPainter& painter, const QRectF& card, const StoredReplay& stored)
{
    const std::optional<Replay>& replay = loaded(stored).replay;
    QRectF line(card.left() + (replay ? 108 : 22), card.top() + 14, 0, 30);
    line.setRight(card.right() - 20);
    drawLine(painter, line.adjusted(0, 0, -30, 0), titleOfReplay(stored), {21, QFont::Bold});
    line.translate(0, 29);
    if (!replay) {
        return drawLine(painter, line,
                        loaded(stored).isNewer ? tr("From a newer Chainfall") : tr("Damaged"),
                        {16, QFont::Normal, theme().bad});
    }
    paintPreview(painter, {card.left() + 12, card.top() + 12, 80, card.height() - 24},
                 openingOf(*replay));
    drawLine(painter, line, resultTextOf(*replay), {16, QFont::Normal});
    line.translate(0, 25);
    drawLine(painter, line, dateTextOf(*replay), {14, QFont::Normal, theme().dimText});
    if (stored.isHighScore || !stored.savedName.isEmpty()) {
        TextStyle tag = TextStyle::caption(Qt::AlignRight | Qt::AlignVCenter);
        tag.color = stored.isHighScore ? theme().gold : theme().good;
        drawLine(painter, line, stored.isHighScore ? tr("High score") : tr("Saved"), tag);
    }
}

} // namespace chainfall::game
