#include "game/replays/replay_screen.h"

#include "model/position.h"
#include "view/art/preview.h"
#include "view/wording.h"

#include <QLocale>

namespace chainfall::game {
namespace {

QString endingText(const ReplayResult& result)
{
    const bool isDuel = result.players.size() > 1;
    switch (result.ending) {
    case Ending::Won:
        return isDuel ? ReplayScreen::tr("Left won") : ReplayScreen::tr("Won");
    case Ending::Lost:
        return isDuel ? ReplayScreen::tr("Right won") : ReplayScreen::tr("Game over");
    case Ending::Draw:
        return ReplayScreen::tr("Draw");
    case Ending::GivenUp:
        break;
    }
    return ReplayScreen::tr("Given up");
}

QString resultText(const ReplayResult& result)
{
    QStringList scores;
    for (const PlayerResult& player : result.players) {
        scores << QLocale().toString(player.score);
    }
    return ReplayScreen::tr("%1 · %2 · score %3")
        .arg(endingText(result), elapsedText(result.ticks), scores.join(QStringLiteral(" – ")));
}

Level openingOf(const Replay& replay)
{
    const auto* solo = std::get_if<SoloPlay>(&replay.play);
    const Game start =
        solo ? Game(solo->level, solo->seed) : Duel(std::get<DuelPlay>(replay.play).setup).game(0);
    return levelFromPosition(start);
}

} // namespace

ReplayScreen::ReplayScreen(QList<StoredReplay> replays, const QString& current)
    : MenuScreen(tr("Replays"), tr("Recent games and high scores. Save one to keep it for good."))
    , replays_(std::move(replays))
    , list_({static_cast<int>(replays_.size()), [this](int index) { return titleAt(index); },
             [this](QPainter& painter, const QRectF& card, int index) {
                 paintReplay(painter, card, index);
             }},
            this)
{
    for (int index = 0; index < replays_.size(); ++index) {
        if (replays_[index].path == current) {
            list_.setCurrent(index);
        }
    }
    setFocusProxy(&list_);
    connect(&list_, &CardList::chosen, this,
            [this](int index) { emit chosen(replays_[index].path); });
}

const LoadedReplay& ReplayScreen::loaded(int index)
{
    if (!loaded_.contains(index)) {
        loaded_[index] = loadReplay(replays_[index].path);
    }
    return loaded_[index];
}

QString ReplayScreen::titleAt(int index)
{
    const StoredReplay& stored = replays_[index];
    if (!stored.savedName.isEmpty()) {
        return stored.savedName;
    }
    const std::optional<Replay>& replay = loaded(index).replay;
    return replay ? QString::fromStdString(replay->title) : QFileInfo(stored.path).fileName();
}

void ReplayScreen::layOutBody(const Page& page, const QRectF& body)
{
    list_.placeOn(page, body, {420, 112});
}

void ReplayScreen::paintPage(QPainter& painter, const Page& page)
{
    MenuScreen::paintPage(painter, page);
    if (replays_.isEmpty()) {
        drawLine(painter, body().adjusted(0, 0, 0, -120), tr("Finish a game, and it will be here."),
                 {22, QFont::Normal, theme().dimText, Qt::AlignCenter});
    }
}

void ReplayScreen::paintReplay(QPainter& painter, const QRectF& card, int index)
{
    const std::optional<Replay>& replay = loaded(index).replay;
    QRectF line(card.left() + (replay ? 108 : 22), card.top() + 14, 0, 30);
    line.setRight(card.right() - 20);
    drawLine(painter, line, titleAt(index), {21, QFont::Bold});
    line.translate(0, 29);
    if (!replay) {
        return drawLine(painter, line,
                        loaded(index).isNewer ? tr("From a newer Chainfall") : tr("Damaged"),
                        {16, QFont::Normal, theme().bad});
    }
    paintPreview(painter, {card.left() + 12, card.top() + 12, 80, card.height() - 24},
                 openingOf(*replay));
    drawLine(painter, line, resultText(replay->result), {16, QFont::Normal});
    line.translate(0, 25);
    const QDateTime date = QDateTime::fromString(QString::fromStdString(replay->date), Qt::ISODate);
    drawLine(painter, line, QLocale().toString(date.toLocalTime(), QLocale::ShortFormat),
             {14, QFont::Normal, theme().dimText});
    if (const StoredReplay& stored = replays_[index];
        stored.isHighScore || !stored.savedName.isEmpty()) {
        TextStyle tag = TextStyle::caption(Qt::AlignRight | Qt::AlignVCenter);
        tag.color = stored.isHighScore ? theme().gold : theme().good;
        drawLine(painter, line, stored.isHighScore ? tr("High score") : tr("Saved"), tag);
    }
}

} // namespace chainfall::game
