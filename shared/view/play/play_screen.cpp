#include "view/play/play_screen.h"

#include "view/access/announce.h"
#include "view/play/play_layout.h"

namespace chainfall {

PlayScreen::PlayScreen(Clock& clock, QWidget* parent)
    : Screen(parent)
    , goalPanel_(this)
    , statusPanel_(this)
    , board_([this] { return frame(); }, this)
    , tray_(this)
    , ribbon_(clock, this)
    , banner_(this)
{
    setFocusPolicy(Qt::StrongFocus);
}

void PlayScreen::setButtons(const QList<QAction*>& actions)
{
    qDeleteAll(std::exchange(buttons_, {}));
    for (QAction* action : actions) {
        auto* button = new Button(action, this, Button::Look::Quiet);
        button->setFocusPolicy(Qt::NoFocus);
        button->setVisible(action->isVisible());
        connect(action, &QAction::visibleChanged, button, [this, button, action] {
            button->setVisible(action->isVisible());
            relayout();
        });
        connect(action, &QAction::triggered, button, [this, action](bool isOn) {
            if (action->isCheckable()) {
                chainfall::announce(
                    *this,
                    (isOn ? Speech::tr("%1: on") : Speech::tr("%1: off")).arg(action->text()));
            }
        });
        buttons_ << button;
    }
    relayout();
}

void PlayScreen::showBanner(const Message& message)
{
    ribbon_.hide();
    banner_.present(message);
    relayout();
}

void PlayScreen::hideBanner()
{
    const bool hadFocus = banner_.isAncestorOf(window()->focusWidget());
    banner_.hide();
    if (hadFocus) {
        setFocus();
    }
}

void PlayScreen::announce()
{
    if (banner_.isHidden()) {
        ribbon_.announce(goalPanel_.heading().caption, goalPanel_.heading().title);
    }
}

void PlayScreen::followGame(const Game& game)
{
    goalPanel_.follow(game);
    statusPanel_.follow(game);
    tray_.follow(game);
}

Page PlayScreen::layOut()
{
    const bool hasAttacks = !frame().game.level().attacks.empty();
    tray_.setVisible(hasAttacks);
    QList<Button*> shown = buttons_;
    shown.removeIf([](const Button* button) { return button->isHidden(); });
    const PlayLayout layout =
        layOutPlay(*this, BoardView::boundsFor(frame().game.level()).size(),
                   {statusPanel_.wantedHeight(), goalPanel_.compactHeight(uprightGoalWidth),
                    hasAttacks ? AttackTray::designHeight : 0},
                   static_cast<int>(shown.size()));
    goalPanel_.setCompact(layout.upright);
    layout.page.place(goalPanel_, layout.goal);
    layout.page.place(statusPanel_, layout.status);
    layout.page.place(board_, layout.board);
    layout.page.place(tray_, layout.tray);
    layout.page.place(ribbon_, {layout.board.left(), layout.board.top() + 8, layout.board.width(),
                                Ribbon::bandHeight});
    for (int index = 0; index < shown.size(); ++index) {
        layout.page.place(*shown[index], layout.buttons[index]);
    }
    banner_.placeOn(layout.page,
                    {layout.banner.topLeft(),
                     QSizeF(layout.banner.width(), banner_.heightFor(layout.banner.width()))});
    return layout.page;
}

void PlayScreen::focusInEvent(QFocusEvent* /*event*/)
{
    if (banner_.isVisible()) {
        banner_.focusFirstChoice();
    } else {
        board_.tellArrival();
    }
}

} // namespace chainfall
