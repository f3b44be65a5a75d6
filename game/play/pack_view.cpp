#include "game/play/pack_view.h"

#include "view/wording.h"

namespace chainfall::game {

PackView::PackView(const Needs& needs, SharedPack pack, int index)
    : PuzzleView(needs)
    , pack_(std::move(pack))
{
    connect(nextAction(), &QAction::triggered, this,
            [this] { playLevel(pack_->nextPlayable(index_).value_or(index_)); });
    playLevel(index);
}

void PackView::playLevel(int index)
{
    index_ = index;
    const Level& level = pack_->entry(index).level;
    const QString group =
        level.section.empty() ? pack_->title() : QString::fromStdString(level.section);
    const QString caption =
        tr("%1 · %2 / %3").arg(group, QString::number(index + 1), QString::number(pack_->size()));
    nextAction()->setEnabled(pack_->nextPlayable(index).has_value());
    playPuzzle(level, {caption, titleOf(level, index)}, pack_->keyOf(index));
}

} // namespace chainfall::game
