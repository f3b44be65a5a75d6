#pragma once

#include "game/coach/training_record.h"
#include "game/widgets/card_list.h"
#include "game/widgets/menu_screen.h"

namespace chainfall::game {

/// Chooses one technique to train. Each is pictured by its lesson.
class TechniqueScreen : public MenuScreen {
    Q_OBJECT

public:
    TechniqueScreen(TrainingRecord record, solver::Technique current);

signals:
    void chosen(chainfall::solver::Technique technique);

protected:
    void layOutBody(const Page& page, const QRectF& body) override;

private:
    void paintTechnique(QPainter& painter, const QRectF& card, int index) const;

    TrainingRecord record_;
    std::vector<Level> lessons_;
    CardList list_;
};

} // namespace chainfall::game
