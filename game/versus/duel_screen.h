#pragma once

#include "game/versus/well_view.h"
#include "view/ui/banner.h"
#include "view/ui/screen.h"

namespace chainfall::game {

/// Two wells, with a clock, a banner and buttons between them. It knows where they go, and not who
/// plays.
class DuelScreen : public Screen {
    Q_OBJECT

public:
    /// 0 is the left one.
    WellView& well(int side) const { return *wells_.at(side); }
    const Banner& banner() const { return banner_; }

    Music music() const override { return Music::Action; }

protected:
    /// Each well is to jump to its game before it is seen.
    DuelScreen();

    void addButton(QAction* action);
    void showClock(const QString& caption, int ticks);
    void showBanner(const Message& message);
    void hideBanner();
    void redrawWells(qreal fraction);
    /// The room between the wells, under the clock.
    QRectF underClock() const { return middle_.translated(0, middle_.height() + 12); }

    Page layOut() override;
    void paintPage(QPainter& painter, const Page& page) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    PerPlayer<WellView*> wells_;
    Banner banner_;
    QList<Button*> buttons_;
    QRectF middle_;
    QString caption_;
    int seconds_ = 0;
};

} // namespace chainfall::game
