#include "game/training/chances_screen.h"

#include "game/data/time_source.h"
#include "game/training/exercise_view.h"
#include "view/art/preview.h"
#include "view/wording.h"

namespace chainfall::game {
namespace {

QString textOfWhatWasMade(const solver::Chance& chance)
{
    if (chance.kind == solver::Chance::Kind::Break) {
        return ChancesScreen::tr("You left it lying.");
    }
    if (chance.made == 0) {
        return ChancesScreen::tr("You cleared nothing.");
    }
    return chance.made == 1 ? ChancesScreen::tr("You made no chain.")
                            : ChancesScreen::tr("Your best was %1.").arg(chance.made);
}

} // namespace

ChancesScreen::ChancesScreen(Replay replay, int player, TrainingLog& log)
    : MenuScreen(tr("Missed chances"),
                 tr("Where a few swaps would have done much more. Choose one, and find them."))
    , replay_(std::move(replay))
    , log_(log)
    , queue_(log.record().queue)
    , list_({0, [this](int card) { return titleOf(chances_[card]); },
             [this](QPainter& painter, const QRectF& box, int card) {
                 paintChance(painter, box, card);
             }},
            this)
{
    if (std::holds_alternative<DuelPlay>(replay_.play)) {
        sides_ = new FilterBar(this, {tr("Left"), tr("Right")}, player);
        connect(sides_, &FilterBar::changed, this, [this] { look(sides_->current()); });
    }
    addButton("watch", tr("Watch"), Qt::Key_W, PadButton::Start,
              [this](const auto& chance) { emit replayWanted(chance); });
    addButton("queue", tr("Add to Review"), Qt::Key_Q, PadButton::Y,
              [this](const auto& chance) { addToQueue(chance); });
    addButton("edit", tr("Edit"), Qt::Key_E, PadButton::Back,
              [this](const auto& chance) { emit editorWanted(chance); });
    connect(&list_, &CardList::chosen, this, [this](int card) { emit chosen(chances_[card]); });
    look(player);
}

/// The way to a button would choose another chance, so each has a key instead of the focus.
void ChancesScreen::addButton(const char* name, const QString& text, Qt::Key key, PadButton button,
                              const std::function<void(const solver::Chance&)>& run)
{
    Action* action = makeAction(this, name, text, {key});
    action->setPadButton(button);
    connect(action, &QAction::triggered, this,
            [this, run] { run(chances_.at(list_.currentIndex().row())); });
    actions_ << action;
    buttons_ << new Button(action, this);
    buttons_.last()->setFocusPolicy(Qt::NoFocus);
}

QList<int> ChancesScreen::ticks() const
{
    QList<int> ticks;
    std::ranges::transform(chances_, std::back_inserter(ticks), &solver::Chance::tick);
    return ticks;
}

QString ChancesScreen::titleOf(const solver::Chance& chance)
{
    if (chance.kind == solver::Chance::Kind::Break) {
        return tr("Break the garbage");
    }
    return (chance.kind == solver::Chance::Kind::Chain ? tr("Chain of %1") : tr("Combo of %1"))
        .arg(chance.size);
}

void ChancesScreen::look(int player)
{
    percent_ = 0;
    failure_.clear();
    const auto tellProgress = [this](int percent) {
        QMetaObject::invokeMethod(this, [this, percent] {
            if (std::exchange(percent_, percent) != percent) {
                update();
            }
        });
    };
    reviewer_.run(
        [replay = replay_, player, tellProgress](const Worker::Cancelled& cancelled) {
            return solver::missedChances(replay, player, {.cancelled = &cancelled}, tellProgress);
        },
        [this](const std::vector<solver::Chance>& chances) {
            showChances(chances);
            emit found();
        },
        [this](const QString& cause) {
            failure_ = tr("The game could not be reviewed: %1.").arg(cause);
            update();
        });
    showChances({});
}

void ChancesScreen::showChances(std::vector<solver::Chance> chances)
{
    list_.setCount(0);
    chances_ = std::move(chances);
    list_.setCount(static_cast<int>(chances_.size()));
    for (QAction* action : actions_) {
        action->setEnabled(!chances_.empty());
    }
    const bool hadFocus = hasFocus();
    setFocusProxy(chances_.empty() ? findChild<QWidget*>(QStringLiteral("back")) : &list_);
    if (hadFocus) {
        setFocus();
    }
    update();
}

void ChancesScreen::addToQueue(const solver::Chance& chance)
{
    log_.update([code = codeForQueue(chance.exercise.level), today = timeSource().today()](
                    TrainingRecord& record) { record.queue.add(code, today); });
    queue_ = log_.record().queue;
    list_.viewport()->update();
}

void ChancesScreen::paintChance(QPainter& painter, const QRectF& card, int index) const
{
    const solver::Chance& chance = chances_[index];
    const Level& level = chance.exercise.level;
    paintPreview(painter, {card.left() + 10, card.top() + 10, 124, card.height() - 20}, level);
    QRectF line(card.left() + 148, card.top() + 18, card.width() - 162, 28);
    drawLine(painter, line, elapsedText(chance.tick), {16, QFont::Bold, theme().gold});
    if (queue_.contains(codeForQueue(level))) {
        TextStyle tag = TextStyle::caption(Qt::AlignRight | Qt::AlignVCenter);
        tag.color = theme().good;
        drawLine(painter, line.translated(0, card.height() - 56), tr("In Review"), tag);
    }
    drawWrapped(painter, line.adjusted(0, 26, 0, 46), titleOf(chance), {23, QFont::ExtraBold});
    drawLine(painter, line.translated(0, 74), movesText(*level.limits.moves), {17, QFont::Medium});
    drawWrapped(painter, line.adjusted(0, 106, 0, 122), textOfWhatWasMade(chance),
                {15, QFont::Normal, theme().dimText, Qt::AlignLeft | Qt::AlignTop});
}

void ChancesScreen::layOutBody(const Page& page, const QRectF& body)
{
    constexpr qreal rowHeight = 46;
    constexpr qreal gap = 12;
    QRectF room = body.adjusted(0, 0, 0, -rowHeight - gap);
    if (sides_) {
        page.place(*sides_, {room.topLeft(), QSizeF(340, FilterBar::designHeight)});
        room.adjust(0, FilterBar::designHeight + gap, 0, 0);
    }
    list_.placeOn(page, room, {320, 212});
    const qreal pitch = (body.width() + gap) / static_cast<qreal>(buttons_.size());
    for (int index = 0; index < buttons_.size(); ++index) {
        page.place(*buttons_[index], {body.left() + index * pitch, body.bottom() - rowHeight,
                                      pitch - gap, rowHeight});
    }
}

void ChancesScreen::paintPage(QPainter& painter, const Page& page)
{
    MenuScreen::paintPage(painter, page);
    if (!chances_.empty()) {
        return;
    }
    const QRectF middle(body().center() - QPointF(280, 130), QSizeF(560, 90));
    const QString none = failure_.isEmpty() ? tr("No missed chance was found. Only moments at "
                                                 "which the board stood still are looked at.")
                                            : failure_;
    drawWrapped(painter, middle, isLooking() ? tr("Looking through the game…") : none,
                {22, QFont::DemiBold, theme().text, Qt::AlignCenter});
    if (isLooking()) {
        drawBar(painter, {middle.left() + 80, middle.bottom(), middle.width() - 160, 10},
                percent_ / 100.0, theme().gold);
    }
}

} // namespace chainfall::game
