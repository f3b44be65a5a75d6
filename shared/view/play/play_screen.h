#pragma once

#include "view/board/board_view.h"
#include "view/play/attack_tray.h"
#include "view/play/goal_panel.h"
#include "view/play/status_panel.h"
#include "view/ui/banner.h"
#include "view/ui/ribbon.h"
#include "view/ui/screen.h"

namespace chainfall {

/// A board with its panels, buttons and banners around it. It knows where they go, and not what
/// they do.
class PlayScreen : public Screen {
    Q_OBJECT

public:
    BoardView& board() { return board_; }
    GoalPanel& goalPanel() { return goalPanel_; }
    StatusPanel& statusPanel() { return statusPanel_; }
    const Banner& banner() const { return banner_; }

    /// The buttons beside the board. An action that is not visible has none.
    void setButtons(const QList<QAction*>& actions);
    void showBanner(const Message& message);
    void hideBanner();
    void raiseBanner() { banner_.raise(); }
    /// Slides the heading across the board, unless a banner is there.
    void announce();

    /// What the board shows now.
    virtual Frame frame() const = 0;

protected:
    PlayScreen(Clock& clock, QWidget* parent);

    /// Brings the panels up to date.
    void followGame(const Game& game);
    Page layOut() override;
    void focusInEvent(QFocusEvent* event) override;

private:
    GoalPanel goalPanel_;
    StatusPanel statusPanel_;
    BoardView board_;
    AttackTray tray_;
    Ribbon ribbon_;
    Banner banner_;
    QList<Button*> buttons_;
};

} // namespace chainfall
