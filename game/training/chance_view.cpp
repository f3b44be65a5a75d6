#include "game/training/chance_view.h"

namespace chainfall::game {

ChanceView::ChanceView(const Needs& needs, const solver::Exercise& exercise, Heading heading)
    : CoachedView(needs)
    , heading_(std::move(heading))
{
    nextAction()->setText(tr("Done"));
    connect(nextAction(), &QAction::triggered, this, &Screen::left);
    present(exercise);
}

} // namespace chainfall::game
