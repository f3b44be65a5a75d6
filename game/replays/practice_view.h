#pragma once

#include "view/play/play_view.h"

namespace chainfall::game {

/// Plays on from a position of a replay. It earns no score and no progress, and is not recorded.
class PracticeView : public PlayView {
    Q_OBJECT

public:
    PracticeView(Clock& clock, Game start, QString title);

protected:
    Message resultMessage() const override;
    void restart() override;

private:
    Game start_;
    QString title_;
    QAction* back_;
};

} // namespace chainfall::game
