#include "game/coach/training_run.h"

namespace chainfall::game {

TrainingRun::TrainingRun(RunKind kind, int toBeat)
    : kind_(kind)
    , toBeat_(toBeat)
    , spare_(kind == RunKind::Sprint ? sprintTicks : 1)
{
}

TrainingRun::TrainingRun(RunKind kind, const RunState& saved) : TrainingRun(kind, saved.toBeat)
{
    number_ = saved.number;
    solved_ = static_cast<int>(std::min<std::int64_t>(saved.banked, saved.number));
    spare_ = std::min(spare_, saved.spare);
}

RunState TrainingRun::saved() const
{
    return {.number = number_, .banked = solved_, .spare = spare_, .toBeat = toBeat_};
}

solver::Wish TrainingRun::wish(int ahead) const
{
    const int step = kind_ == RunKind::Sprint ? 35 : 45;
    return {std::min(solver::exerciseRatings.low + step * (solved_ + ahead),
                     solver::exerciseRatings.high)};
}

void TrainingRun::tick()
{
    spare_ -= kind_ == RunKind::Sprint && spare_ > 0 ? 1 : 0;
}

void TrainingRun::noteResult(bool isSolved)
{
    ++number_;
    if (isSolved) {
        ++solved_;
    } else if (kind_ == RunKind::Sprint) {
        spare_ = std::max(0, spare_ - ticksForMistake);
    } else {
        hasFailed_ = true;
    }
}

void TrainingRun::skip()
{
    ++number_;
    --spare_;
}

} // namespace chainfall::game
