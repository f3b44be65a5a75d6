#pragma once

#include "game/help/demo.h"
#include "game/widgets/menu_screen.h"
#include "view/clock.h"

namespace chainfall::game {

/// Matches, combos, chains and garbage in moving pictures, over a table of the controls.
class HelpScreen : public MenuScreen {
    Q_OBJECT

public:
    explicit HelpScreen(Clock& clock);

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    QList<Demo*> demos_;
    QRectF more_;
    QRectF controls_;
};

} // namespace chainfall::game
