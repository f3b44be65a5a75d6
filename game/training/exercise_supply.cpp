#include "game/training/exercise_supply.h"

#include <QPointer>

namespace chainfall::game {
namespace {

constexpr std::size_t mostStocked = 40;

bool servesFor(const solver::Wish& made, const solver::Wish& wanted)
{
    constexpr int nearEnough = 30;
    return made.technique == wanted.technique
           && std::abs(made.rating - wanted.rating) <= nearEnough;
}

} // namespace

void ExerciseSupply::prepare(const std::vector<solver::Wish>& wishes)
{
    maker_.cancel();
    std::vector<solver::Wish> spare;
    std::ranges::transform(stock_, std::back_inserter(spare), &Stocked::wish);
    for (const solver::Wish& wish : wishes) {
        const auto found = std::ranges::find_if(
            spare, [&](const solver::Wish& made) { return servesFor(made, wish); });
        if (found != spare.end()) {
            spare.erase(found);
            continue;
        }
        make(wish, [this, wish](const solver::Exercise& exercise) {
            stock_.insert(stock_.begin(), {wish, exercise});
            stock_.resize(std::min(stock_.size(), mostStocked));
        });
    }
}

void ExerciseSupply::take(const solver::Wish& wish, QObject* owner, const Taker& taker,
                          const Worker::Failed& failed)
{
    const TrainingRecord record = log_.record();
    std::erase_if(stock_,
                  [&](const Stocked& one) { return record.hasTried(one.exercise.level.id); });
    const auto ready =
        std::ranges::find_if(stock_, [&](const Stocked& one) { return servesFor(one.wish, wish); });
    if (ready != stock_.end()) {
        const solver::Exercise exercise = std::move(ready->exercise);
        stock_.erase(ready);
        return taker(exercise);
    }
    const auto whileOwned = [owner = QPointer(owner)](auto tell) {
        return [owner, tell](const auto& news) {
            if (owner) {
                tell(news);
            }
        };
    };
    maker_.cancel();
    make(wish, whileOwned(taker), whileOwned(failed));
}

void ExerciseSupply::make(const solver::Wish& wish, const Taker& taker,
                          const Worker::Failed& failed)
{
    maker_.enqueue(
        [wish, seed = freshSeed(), record = log_.record()](const Worker::Cancelled& cancelled) {
            return solver::makeExercise(wish, seed, {.cancelled = &cancelled},
                                        [&](const std::string& id) { return record.hasTried(id); });
        },
        [taker](const std::optional<solver::Exercise>& exercise) { taker(exercise.value()); },
        failed);
}

} // namespace chainfall::game
