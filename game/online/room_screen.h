#pragma once

#include "game/online/meeting.h"
#include "game/widgets/chooser.h"
#include "game/widgets/menu_screen.h"

namespace chainfall::game {

/// Where a player waits for their rival, and both choose the game and say that they are ready.
class RoomScreen : public MenuScreen {
    Q_OBJECT

public:
    explicit RoomScreen(SharedMeeting meeting);

    const Meeting& meeting() const { return *meeting_; }
    /// What the screen says of the two players.
    struct Seats {
        PerPlayer<QString> names;
        PerPlayer<bool> areReady = {};
        QString rivalsTempo = {};
        QString ping = {};
        QString status = {};
        bool hasRival = false;

        bool operator==(const Seats&) const = default;
    };
    const Seats& seats() const { return seats_; }

    bool mustStay() const override { return true; }

signals:
    void tempoChosen(int tempo);
    void parted(const QString& why);

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    net::Peer& peer() const { return meeting_->peer(); }
    void copyInvitation();
    void follow();
    Seats currentSeats() const;
    QString statusText() const;
    QRectF cardAt(int index) const;
    void paintSeat(QPainter& painter, int index) const;
    void paintInvitation(QPainter& painter) const;

    SharedMeeting meeting_;
    Chooser* game_;
    Chooser* tempo_;
    Button* copy_ = nullptr;
    Action* ready_;
    Button* readyButton_ = nullptr;
    Seats seats_;
};

} // namespace chainfall::game
