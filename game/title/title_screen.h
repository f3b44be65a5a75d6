#pragma once

#include "game/title/exhibition.h"
#include "game/title/logo.h"
#include "view/clock.h"
#include "view/ui/button.h"
#include "view/ui/screen.h"

namespace chainfall::game {

class TitleScreen : public Screen {
    Q_OBJECT

public:
    /// One on top, two columns of four, and a row of three.
    enum class Choice {
        Play,
        Puzzles,
        Daily,
        Endless, ///< Training, with its endless supply of puzzles.
        Editor,
        Arcade,
        Versus,
        Cascade,
        Replays,
        Help,
        Settings,
        Quit,
    };

    struct Visitor {
        bool hasPlayed = false;
        bool hasSolvedDaily = false;
        Choice lastChoice = Choice::Play; ///< It has the focus.
        int streak = 0; ///< Of daily puzzles.
    };

    TitleScreen(Clock& clock, const Visitor& visitor);

    /// Says where Continue leads.
    void setDestination(const QString& name) { buttons_.first()->setDetail(name); }

signals:
    void chosen(chainfall::game::TitleScreen::Choice choice);

protected:
    Page layOut() override;
    void paintPage(QPainter& painter, const Page& page) override;
    void showEvent(QShowEvent* event) override;

private:
    void addChoice(const char* name, const QString& text);
    QRectF boxOf(Choice choice) const;
    void placeWells(const Page& page);
    void onTick();

    Clock& clock_;
    Exhibition exhibition_;
    Logo logo_;
    QList<Button*> buttons_;
    QRectF menu_;
};

} // namespace chainfall::game
