#include "game/coach/review_queue.h"

#include <algorithm>
#include <array>

namespace chainfall::game {
namespace {

constexpr std::array daysAfterPass{2, 6, 15};

} // namespace

bool ReviewQueue::contains(const QString& code) const
{
    return std::ranges::find(items, code, &Item::code) != items.end();
}

std::vector<ReviewQueue::Item> ReviewQueue::dueOn(QDate today) const
{
    // A day that lies further ahead than any interval was set by a wrong clock.
    const QDate furthest = today.addDays(daysAfterPass.back() + 1);
    std::vector<Item> due = items;
    std::erase_if(due, [&](const Item& item) { return item.due > today && item.due <= furthest; });
    std::ranges::stable_sort(due, {}, &Item::due);
    return due;
}

QDate ReviewQueue::nextDay() const
{
    return items.empty() ? QDate() : std::ranges::min(items, {}, &Item::due).due;
}

void ReviewQueue::add(const QString& code, QDate today)
{
    if (!contains(code)) {
        items.push_back({code, today});
    }
    if (std::ssize(items) > mostItems) {
        items.erase(items.begin());
    }
}

void ReviewQueue::noteReview(const Item& shown, bool isSolved, QDate today)
{
    const auto item = std::ranges::find(items, shown);
    if (item == items.end()) {
        return;
    }
    if (isSolved && item->passes >= std::ssize(daysAfterPass)) {
        items.erase(item);
        return;
    }
    item->due = today.addDays(isSolved ? daysAfterPass.at(item->passes) : 1);
    item->passes = isSolved ? item->passes + 1 : 0;
    ++item->showings;
}

} // namespace chainfall::game
