#pragma once

#include "play/session.h"
#include "view/board/presenter.h"
#include "view/ui/panel.h"

namespace chainfall::game {

/// A card that explains one idea: the bottom of a well, on which a level's solution plays over and
/// over, and a few words.
class Demo : public Panel {
    Q_OBJECT

public:
    Demo(const QString& name, const QString& text, const Level& level, QWidget* parent);

    const Game& game() const { return session_.game(); }
    void tick();

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    void startOver();
    void paintWell(QPainter& painter, const QRectF& box) const;

    Game start_;
    Session session_;
    Presenter presenter_;
    int stillTicks_ = 0;
};

} // namespace chainfall::game
