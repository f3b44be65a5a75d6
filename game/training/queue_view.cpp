#include "game/training/queue_view.h"

#include "formats/sharing/share_code.h"
#include "game/data/time_source.h"

namespace chainfall::game {
namespace {

/// An empty level if the code is damaged.
Level levelInQueue(const ReviewQueue::Item& item)
{
    const std::optional<LoadedPack> read = readShareCodes(item.code.toStdString());
    if (!read || !read->pack || read->pack->entries.empty()) {
        return {};
    }
    const PackEntry& entry = read->pack->entries.front();
    const bool isUsable =
        !entry.isBroken() && entry.level.board && entry.level.rules == RuleSet::Stack;
    return isUsable ? solver::disguised(entry.level, item.showings + 1) : Level();
}

} // namespace

QueueView::QueueView(const Needs& needs) : CoachedView(needs)
{
    connect(nextAction(), &QAction::triggered, this, &QueueView::playNext);
    playNext();
}

void QueueView::playNext()
{
    const std::vector<ReviewQueue::Item> due =
        player().training.record().queue.dueOn(timeSource().today());
    if (due.empty()) {
        emit left();
        return;
    }
    item_ = due.front();
    due_ = static_cast<int>(due.size());
    nextAction()->setText(due_ > 1 ? tr("Next puzzle") : tr("Done"));
    presentLevel(levelInQueue(item_), std::nullopt, [this] { dropItem(); });
}

/// For one that is no puzzle, as only a changed file can hold.
void QueueView::dropItem()
{
    player().training.update(
        [item = item_](TrainingRecord& record) { std::erase(record.queue.items, item); });
    playNext();
}

void QueueView::noteDecision(bool isSolved)
{
    player().training.update(
        [item = item_, isSolved, today = timeSource().today()](TrainingRecord& record) {
            record.queue.noteReview(item, isSolved, today);
        });
}

QList<Reading> QueueView::readings() const
{
    return {{tr("Due"), QString::number(due_ - (isTold() ? 1 : 0))}};
}

QList<Figure> QueueView::figures() const
{
    const ReviewQueue queue = player().training.record().queue;
    const auto item = std::ranges::find(queue.items, item_.code, &ReviewQueue::Item::code);
    if (item == queue.items.end()) {
        return {{tr("Review"), tr("Learnt")}};
    }
    return {{tr("Back in"),
             tr("%n day(s)", nullptr, static_cast<int>(timeSource().today().daysTo(item->due)))}};
}

} // namespace chainfall::game
