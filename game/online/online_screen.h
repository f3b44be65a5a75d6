#pragma once

#include "game/data/settings.h"
#include "game/widgets/card_list.h"
#include "game/widgets/menu_screen.h"
#include "game/widgets/text_field.h"
#include "game/widgets/toggle.h"
#include "net/network.h"
#include "view/clock.h"

namespace chainfall::game {

/// Where a player invites a friend, or follows an invitation. It makes no connection itself, and
/// listens for nearby games only when asked to.
class OnlineScreen : public MenuScreen {
    Q_OBJECT

public:
    OnlineScreen(Clock& clock, net::Network& network, Settings& settings);

    /// Fills in an invitation, for the player to follow or not.
    void offer(const net::Invitation& invitation);
    void finish() override;

signals:
    void hostWanted();
    void roomWanted(const chainfall::net::Invitation& relay);
    void joinWanted(const chainfall::net::Invitation& invitation);
    void troubled(const QString& message);

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    Button* addButton(const char* name, const QString& text, void (OnlineScreen::*run)(),
                      Button::Look look = Button::Look::Plain);
    void host();
    void openRoom();
    void join();
    void look();
    void followNearby();
    QString nameOfNearby(int index) const;
    void paintNearby(QPainter& painter, const QRectF& box, int index) const;
    /// In the left card, 0, or the right.
    QRectF rowAt(int card, qreal top, qreal height) const;

    Clock& clock_;
    net::Network& network_;
    Settings& settings_;
    TextField* name_;
    Toggle* visible_;
    Button* host_;
    TextField* relay_;
    Button* room_;
    TextField* invitation_;
    Button* join_;
    Button* look_;
    CardList* list_;
    std::unique_ptr<net::Lookout> lookout_;
    std::vector<net::NearbyGame> nearby_;
};

} // namespace chainfall::game
