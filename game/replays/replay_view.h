#pragma once

#include "game/data/replay_store.h"
#include "game/replays/name_prompt.h"
#include "game/replays/seek_bar.h"
#include "game/versus/well_view.h"
#include "play/aftermath.h"
#include "view/play/play_loop.h"
#include "view/ui/screen.h"

namespace chainfall::game {

/// Shows a replay, at any speed and from any tick.
class ReplayView : public Screen {
    Q_OBJECT

public:
    /// With `pausedAt`, it starts there and waits.
    ReplayView(Clock& clock, ReplayStore& store, Replay replay, std::optional<int> pausedAt = {});

    const Playback& playback() const { return playback_; }
    QString title() const { return QString::fromStdString(playback_.replay().title); }

    void markChances(const QList<int>& ticks) { seekBar_.setMarks(ticks); }

    Music music() const override { return Music::Puzzles; }

signals:
    void playOnWanted();
    void reviewWanted();
    void editorWanted(int player);
    /// To practise against the attacks of one side.
    void sparringWanted(int player);

protected:
    Page layOut() override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    using Row = QList<QAction*>;

    Action* addCommand(const char* name, const QString& text, const QList<QKeySequence>& keys,
                       const std::function<void()>& run);
    void addButtons();
    Row editActions();
    void addRow(const Row& actions);

    PlayLoop::State state() const;
    void playTick();
    void seek(int tick);
    void playOrPause();
    void changeSpeed(int quarters);
    void save(const QString& name);
    void refresh();

    ReplayStore& store_;
    Playback playback_;
    PerPlayer<Aftermath> aftermaths_;
    PlayLoop loop_;
    QList<WellView*> wells_;
    SeekBar seekBar_;
    NamePrompt prompt_;
    QList<QList<Button*>> rows_;
    Action* pause_ = nullptr;
    QAction* playOn_ = nullptr;
    QRectF card_;
    QString note_;
    int speed_ = 4; ///< In quarters of a tick for each of the clock's.
};

} // namespace chainfall::game
