#pragma once

#include "game/flows/action_flow.h"
#include "game/flows/online_flow.h"
#include "game/flows/replay_flow.h"
#include "game/flows/review_flow.h"
#include "game/title/title_screen.h"
#include "view/launcher.h"

namespace chainfall::game {

class SettingsScreen;

/// The title screen, and all that it leads to.
class TitleFlow : public QObject {
    Q_OBJECT

public:
    TitleFlow(Clock& clock, ScreenStack& screens, PlayerData& player, Gamepads& pads,
              Launcher launcher, net::Network* network = nullptr);

    void showTitle();
    PuzzleFlow& puzzles() { return puzzles_; }
    OnlineFlow& online() { return online_; }

private:
    void follow(TitleScreen::Choice choice);
    std::optional<SaveSlot> gameToContinue() const;
    void carryOn();
    SettingsScreen* showSettings();
    void coverWithSettings();
    void offerBindings(SettingsScreen* settings);
    void openEditor(const QStringList& arguments);

    Lobby lobby_;
    Launcher launcher_;
    PuzzleFlow puzzles_;
    TrainingFlow training_;
    ActionFlow action_;
    OnlineFlow online_;
    ReplayFlow replays_;
    ReviewFlow reviews_;
    TitleScreen::Choice lastChoice_ = TitleScreen::Choice::Play;
};

} // namespace chainfall::game
