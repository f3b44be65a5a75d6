#pragma once

#include "view/art/scenery.h"
#include "view/sound/speaker.h"
#include "view/ui/panel.h"

namespace chainfall {

/// A widget that fills a window with the sky, and lays its children out on a page.
/// The arrows move the focus among them.
class Screen : public QWidget {
    Q_OBJECT

public:
    explicit Screen(QWidget* parent = nullptr);

    Scenery scenery() const { return scenery_; }
    void setScenery(Scenery scenery);

    virtual Music music() const { return Music::Menus; }
    /// Whether the music should hurry.
    virtual bool isTense() const { return false; }
    /// The player has turned away: whatever runs against the clock must pause.
    virtual void interrupt() { }
    /// Whether a slip must not take the player elsewhere now: time runs against them, or their
    /// game could not be resumed.
    virtual bool mustStay() const { return false; }
    /// The player has lost their gamepad: any game must pause.
    virtual void pause() { interrupt(); }

    /// The screen is about to go, by whatever way: what the player has earned must be kept.
    /// It may be called more than once.
    virtual void finish() { }

signals:
    /// The player wants to go back.
    void left();

protected:
    /// Places the children, and returns the page that they are on.
    virtual Page layOut() = 0;
    virtual void paintPage(QPainter& /*painter*/, const Page& /*page*/) { }

    void relayout();
    /// Redraws only a part of the page.
    void updatePart(const QRectF& box) { update(page_.pixelsOf(box)); }

    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Page page_;
    Scenery scenery_;
    qreal textScale_ = textScale(); ///< As it was when the screen was last shown.
};

} // namespace chainfall
