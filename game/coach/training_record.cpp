#include "game/coach/training_record.h"

#include <algorithm>

namespace chainfall::game {
namespace {

QString endOfId(const std::string& id)
{
    return QString::fromStdString(id).right(8);
}

void addAttempt(Ability& ability, const RatedAttempt& attempt, double share)
{
    constexpr double doubtOfPuzzle = 80;
    const Bout bout{static_cast<double>(attempt.rating), doubtOfPuzzle, attempt.isSolved};
    ability.strength = ability.strength.towards(ability.strength.after({&bout, 1}), share);
    ability.results.add(attempt.isSolved);
}

/// Of the older half, the point that is closest to its neighbours goes.
void thinOut(std::vector<RatingPoint>& history)
{
    std::size_t closest = 1;
    const auto spanAround = [&](std::size_t index) {
        return history[index + 1].attempt - history[index - 1].attempt;
    };
    for (std::size_t index = 2; index < history.size() / 2; ++index) {
        closest = spanAround(index) < spanAround(closest) ? index : closest;
    }
    history.erase(history.begin() + static_cast<std::ptrdiff_t>(closest));
}

} // namespace

void RunBests::note(int solved, QDate today)
{
    *this = {std::max(ever, solved), std::max(on(today), solved), today};
}

bool TrainingRecord::hasTried(const std::string& id) const
{
    return tried.contains(endOfId(id));
}

bool TrainingRecord::noteTried(const std::string& id)
{
    if (hasTried(id)) {
        return false;
    }
    tried << endOfId(id);
    tried.remove(0, std::max<qsizetype>(0, tried.size() - puzzlesRemembered));
    return true;
}

void TrainingRecord::rate(const RatedAttempt& attempt)
{
    constexpr double firstDoubtOfTechnique = 200;
    if (!history.empty()) {
        overall.strength =
            overall.strength.rested(static_cast<int>(history.back().day.daysTo(attempt.day)));
    }
    const Ability newcomer{
        {overall.strength.rating, std::max(firstDoubtOfTechnique, overall.strength.deviation)}};
    for (const solver::Technique technique : attempt.techniques) {
        if (static_cast<int>(technique) < solver::trainedTechniques) {
            addAttempt(techniques.try_emplace(technique, newcomer).first->second, attempt, 1);
        }
    }
    addAttempt(overall, attempt, attempt.knewTechnique ? 0.5 : 1);
    history.push_back({overall.results.total(), attempt.day, overall.strength.rounded()});
    while (std::ssize(history) > mostPoints) {
        thinOut(history);
    }
}

solver::Wish TrainingRecord::wishFor(std::optional<solver::Technique> technique) const
{
    // Once the rating is known, a breather or a challenge now and then keeps training lively.
    constexpr std::array offsets{-50, 90, -220, -20, -130, 160, -280, 0};
    const int offset =
        offsets.at(overall.strength.isProvisional() ? 0 : overall.results.total() % offsets.size());
    const auto known = technique ? techniques.find(*technique) : techniques.end();
    const bool hasOwn = known != techniques.end() && known->second.results.total() >= 3;
    const int rating = (hasOwn ? known->second : overall).strength.rounded() + offset;
    return {std::clamp(rating, solver::exerciseRatings.low, solver::exerciseRatings.high),
            technique};
}

std::optional<int> TrainingRecord::ratingIn(solver::Technique technique) const
{
    const auto known = techniques.find(technique);
    const bool isTelling = known != techniques.end() && known->second.isTelling();
    return isTelling ? std::optional(known->second.strength.rounded()) : std::nullopt;
}

std::optional<solver::Technique> TrainingRecord::weakest() const
{
    std::multimap<double, solver::Technique> telling;
    for (const auto& [technique, ability] : techniques) {
        if (ability.isTelling()) {
            telling.emplace(ability.strength.rating, technique);
        }
    }
    return telling.size() >= 2 ? std::optional(telling.begin()->second) : std::nullopt;
}

RunBests TrainingRecord::bestsOf(RunKind kind) const
{
    return bests.contains(kind) ? bests.at(kind) : RunBests();
}

} // namespace chainfall::game
