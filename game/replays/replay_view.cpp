#include "game/replays/replay_view.h"

#include "game/replays/replay_wording.h"

#include <QLocale>

namespace chainfall::game {
namespace {

constexpr int quartersInTick = 4;
constexpr int fastestSpeed = 8 * quartersInTick;
constexpr int leapTicks = 5 * ticksPerSecond;

QString bestChainsText(const ReplayResult& result)
{
    QStringList chains;
    for (const PlayerResult& player : result.players) {
        chains << QString::number(player.bestChain);
    }
    return ReplayView::tr("Best chain %1").arg(chains.join(QStringLiteral(" – ")));
}

/// It goes on while its key is held.
Action* repeating(Action* action)
{
    action->setAutoRepeat(true);
    return action;
}

} // namespace

ReplayView::ReplayView(Clock& clock, ReplayStore& store, Replay replay, std::optional<int> pausedAt)
    : store_(store)
    , playback_(std::move(replay))
    , loop_(
          clock, [this] { return state(); }, [this] { playTick(); })
    , seekBar_(this)
    , prompt_(this)
{
    setAccessibleName(title());
    const QStringList names =
        playback_.duel() ? QStringList{tr("Left"), tr("Right")} : QStringList{tr("Score")};
    for (int player = 0; player < playback_.playerCount(); ++player) {
        wells_ << new WellView(player, playback_.game(player), this);
        wells_.last()->setLabel({hasNamedPlayers(playback_.replay())
                                     ? playersOf(playback_.replay())[player]
                                     : names[player]});
    }
    addButtons();
    setFocusProxy(rows_.first().first());
    seekBar_.setRange(0, playback_.length());
    seekBar_.setPageStep(leapTicks);
    connect(&seekBar_, &SeekBar::sought, this, &ReplayView::seek);
    connect(&prompt_, &NamePrompt::named, this, &ReplayView::save);
    connect(&loop_, &PlayLoop::pausedOrResumed, this, &ReplayView::refresh);
    connect(&loop_, &PlayLoop::frameDue, this, [this](qreal fraction) {
        for (WellView* well : wells_) {
            well->redraw(fraction);
        }
    });
    seek(pausedAt.value_or(0));
    loop_.setPaused(pausedAt.has_value());
}

Action* ReplayView::addCommand(const char* name, const QString& text,
                               const QList<QKeySequence>& keys, const std::function<void()>& run)
{
    Action* action = makeAction(this, name, text, keys);
    connect(action, &QAction::triggered, this, run);
    return action;
}

void ReplayView::addButtons()
{
    const auto stepBy = [this](int ticks) {
        loop_.setPaused(true);
        ticks > 0 ? loop_.playOneTick() : seek(playback_.tick() + ticks);
    };
    pause_ = addCommand("pause", {}, {Qt::Key_Space, Qt::Key_P}, [this] { playOrPause(); });
    pause_->setPadButton(PadButton::Start);
    playOn_ = addCommand("playOn", tr("Play on from here"), {Qt::Key_G}, [this] {
        loop_.setPaused(true);
        emit playOnWanted();
    });
    addRow({pause_});
    addRow({addCommand("slower", tr("Slower"), {Qt::Key_Minus, Qt::Key_Down},
                       [this] { changeSpeed(speed_ / 2); }),
            addCommand("faster", tr("Faster"), {Qt::Key_Plus, Qt::Key_Equal, Qt::Key_Up},
                       [this] { changeSpeed(speed_ * 2); })});
    addRow({repeating(
                addCommand("tickBack", tr("−1 tick"), {Qt::Key_Comma}, [stepBy] { stepBy(-1); })),
            repeating(
                addCommand("tickOn", tr("+1 tick"), {Qt::Key_Period}, [stepBy] { stepBy(1); }))});
    addRow({repeating(addCommand("leapBack", tr("−5 s"), {Qt::Key_Left},
                                 [this] { seek(playback_.tick() - leapTicks); })),
            repeating(addCommand("leapOn", tr("+5 s"), {Qt::Key_Right},
                                 [this] { seek(playback_.tick() + leapTicks); }))});
    addRow({playOn_});
    if (playback_.game().level().rules == RuleSet::Stack) {
        addRow({addCommand("review", tr("Review the game"), {Qt::Key_V}, [this] {
            loop_.setPaused(true);
            emit reviewWanted();
        })});
        addRow(editActions());
    }
    if (playback_.duel()) {
        addRow({addCommand("spar", tr("Vs. left"), {Qt::Key_1}, [this] { emit sparringWanted(0); }),
                addCommand("sparRight", tr("Vs. right"), {Qt::Key_2},
                           [this] { emit sparringWanted(1); })});
    }
    addRow({addCommand("save", tr("Save as…"), {Qt::Key_S}, [this] {
        loop_.setPaused(true);
        prompt_.ask(title());
    })});
    addRow({addCommand("back", tr("Back"), {Qt::Key_Escape}, [this] { emit left(); })});
}

ReplayView::Row ReplayView::editActions()
{
    const auto edit = [this](int player) {
        return [this, player] {
            loop_.setPaused(true);
            emit editorWanted(player);
        };
    };
    if (!playback_.duel()) {
        return {addCommand("edit", tr("Edit as a puzzle"), {Qt::Key_E}, edit(0))};
    }
    return {addCommand("edit", tr("Edit left"), {Qt::Key_E}, edit(0)),
            addCommand("editRight", tr("Edit right"), {Qt::Key_R}, edit(1))};
}

void ReplayView::addRow(const Row& actions)
{
    QList<Button*>& row = rows_.emplace_back();
    for (QAction* action : actions) {
        row << new Button(action, this,
                          action == pause_ ? Button::Look::Primary : Button::Look::Plain);
        row.last()->setFocusPolicy(Qt::TabFocus);
    }
}

PlayLoop::State ReplayView::state() const
{
    const auto isMoving = [](const WellView* well) { return !well->shown().settled(); };
    const auto isLively = [](const WellView* well) { return well->effects().isActive(); };
    return {.isInSight = isVisible(),
            .isOver = playback_.atEnd(),
            .isMoving = !playback_.atEnd() || std::ranges::any_of(wells_, isMoving),
            .isLively = std::ranges::any_of(wells_, isLively)};
}

/// A replay holds no cursor, so one is shown where the last swap was.
void ReplayView::playTick()
{
    const bool wasAtEnd = playback_.atEnd();
    PerPlayer<Events> events = playback_.step();
    for (int player = 0; player < wells_.size(); ++player) {
        const Game& game = playback_.game(player);
        if (wasAtEnd) {
            events[player] = aftermaths_[player].tick(game);
        }
        std::optional<Area> cursor = wells_[player]->pointing().cursor;
        if (const auto swap = events[player].swapped) {
            cursor = Area::spanning(swap->first, swap->second);
        }
        if (cursor && events[player].rowEntered && cursor->at.row < stack::visibleRows - 1) {
            cursor = cursor->movedBy(0, 1);
        }
        wells_[player]->advance(aftermaths_[player].shownFor(game), events[player]);
        wells_[player]->setPointing({cursor});
    }
    refresh();
}

void ReplayView::seek(int tick)
{
    playback_.seek(std::max(0, tick));
    aftermaths_ = {};
    for (int player = 0; player < wells_.size(); ++player) {
        wells_[player]->jumpTo(playback_.game(player));
    }
    refresh();
    loop_.noteJump();
}

void ReplayView::playOrPause()
{
    const bool startsOver = playback_.atEnd();
    if (startsOver) {
        seek(0);
    }
    loop_.setPaused(!startsOver && !loop_.isPaused());
}

void ReplayView::changeSpeed(int quarters)
{
    speed_ = std::clamp(quarters, 1, fastestSpeed);
    loop_.setSpeed({speed_, quartersInTick});
    for (WellView* well : wells_) {
        well->setHeard(speed_ > quartersInTick ? WellView::Heard::Nothing : WellView::Heard::Board);
    }
    refresh();
}

void ReplayView::save(const QString& name)
{
    if (const auto used = store_.saveAs(playback_.replay(), name)) {
        note_ = tr("Saved as \"%1\"").arg(*used);
        setAccessibleDescription(note_);
        refresh();
    }
}

void ReplayView::refresh()
{
    for (int player = 0; playback_.duel() && player < wells_.size(); ++player) {
        wells_[player]->setIncoming(playback_.duel()->incoming(player));
    }
    seekBar_.setValue(playback_.tick());
    playOn_->setEnabled(!playback_.atEnd());
    const QString running = loop_.isPaused() ? tr("Play") : tr("Pause");
    pause_->setText(playback_.atEnd() ? tr("Watch again") : running);
    updatePart(card_);
}

Page ReplayView::layOut()
{
    constexpr qreal wellHeight = 644;
    constexpr qreal columnWidth = 292;
    const qreal wellWidth = std::min(640.0, wells_.first()->widthFor(wellHeight));
    const qreal wellsWidth = (wellWidth + 10) * static_cast<qreal>(wells_.size());
    const Page page = Page::fitting({wellsWidth + columnWidth + 44, 720}, *this);
    card_ = {wellWidth + 26, 24, columnWidth, 164};
    for (int player = 0; player < wells_.size(); ++player) {
        const qreal left = player == 0 ? 16 : card_.right() + 10;
        wells_[player]->placeOn(page, {left, 12, wellWidth, wellHeight});
    }
    qreal top = card_.bottom() + 14;
    const qreal rowPitch = std::min(56.0, (656 - top) / static_cast<qreal>(rows_.size()));
    for (const QList<Button*>& row : rows_) {
        const qreal pitch = (columnWidth + 6) / static_cast<qreal>(row.size());
        for (int index = 0; index < row.size(); ++index) {
            page.place(*row[index], {card_.left() + index * pitch, top, pitch - 6, rowPitch - 7});
        }
        top += rowPitch;
    }
    page.place(seekBar_, {28, 662, page.size.width() - 56, 44});
    prompt_.coverParent();
    return page;
}

void ReplayView::paintPage(QPainter& painter, const Page& /*page*/)
{
    drawCard(painter, card_);
    QRectF line(card_.left() + 20, card_.top() + 14, card_.width() - 40, 22);
    drawLine(painter, line, tr("Replay"), TextStyle::caption());
    drawWrapped(painter, {line.left(), line.bottom() + 2, line.width(), 62}, title(),
                {23, QFont::ExtraBold, theme().text, Qt::AlignLeft | Qt::AlignTop});
    line.translate(0, 88);
    drawLine(painter, line, note_.isEmpty() ? bestChainsText(playback_.replay().result) : note_,
             {15, QFont::Normal, note_.isEmpty() ? theme().dimText : theme().good});
    line.translate(0, 26);
    const QString speed = QLocale().toString(static_cast<qreal>(speed_) / quartersInTick);
    drawLine(painter, line, tr("Speed ×%1").arg(speed), {17, QFont::DemiBold, theme().gold});
    drawLine(painter, line, tr("Tick %1").arg(QLocale().toString(playback_.tick())),
             {17, QFont::Normal, theme().dimText, Qt::AlignRight | Qt::AlignVCenter});
}

} // namespace chainfall::game
