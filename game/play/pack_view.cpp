#include "game/play/pack_view.h"

#include "game/data/campaign.h"
#include "view/wording.h"

namespace chainfall::game {

PackView::PackView(const Needs& needs, SharedPack pack, int index, Opening opening)
    : PuzzleView(needs)
    , pack_(std::move(pack))
    , nextPack_(makeAction(this, "nextPack", tr("Next pack")))
    , wasFinished_(isFinished(*pack_, player().progress))
{
    connect(nextPack_, &QAction::triggered, this, &PackView::nextPackWanted);
    connect(nextAction(), &QAction::triggered, this, [this] {
        finishWin();
        playLevel(nextIndex().value_or(index_));
    });
    connect(this, &PlayView::ended, this, [this] {
        const bool isNow = isFinished(*pack_, player().progress);
        // A pack of one level is hardly a journey.
        hasJustFinished_ = !std::exchange(wasFinished_, isNow) && isNow && pack_->size() > 1;
    });
    connect(previousAction(), &QAction::triggered, this,
            [this] { playLevel(previousIndex().value_or(index_)); });
    previousAction()->setVisible(pack_->size() > 1 && opening != Opening::LookedUp);
    if (opening == Opening::LookedUp) {
        nextAction()->setVisible(false);
        menuAction()->setText(tr("Back"));
    }
    playLevel(index, opening);
}

void PackView::playLevel(int index, Opening opening)
{
    index_ = index;
    const Level& level = pack_->entry(index).level;
    const QString group =
        level.section.empty() ? pack_->title() : QString::fromStdString(level.section);
    const QString caption =
        tr("%1 · %2 / %3").arg(group, QString::number(index + 1), QString::number(pack_->size()));
    nextAction()->setEnabled(nextIndex().has_value());
    previousAction()->setEnabled(previousIndex().has_value());
    playPuzzle(level, {caption, titleOf(level, index)}, pack_->keyOf(index));
    if (opening == Opening::LookedUp) {
        return announce();
    }
    const SaveSlot slot = SaveSlot::ofLevel(pack_->keyOf(index));
    keepIn(slot, opening == Opening::Resumed ? player().saves.load(slot) : std::nullopt);
    announce();
    player().settings.setLastLevel(pack_->keyOf(index), QFileInfo(pack_->path).absoluteFilePath());
}

/// After the last level comes the first that was left unsolved.
std::optional<int> PackView::nextIndex() const
{
    if (const auto following = pack_->nextPlayable(index_)) {
        return following;
    }
    const std::optional<int> unsolved = firstUnsolved(*pack_, player().progress);
    return unsolved == index_ ? std::nullopt : unsolved;
}

std::optional<int> PackView::previousIndex() const
{
    for (int index = index_ - 1; index >= 0; --index) {
        if (!pack_->entry(index).isBroken()) {
            return index;
        }
    }
    return std::nullopt;
}

Win::Size PackView::sizeOfWin() const
{
    return hasJustFinished_ ? Win::Size::Large : PuzzleView::sizeOfWin();
}

Message PackView::resultMessage() const
{
    return hasJustFinished_ ? finishMessage() : PuzzleView::resultMessage();
}

Message PackView::finishMessage() const
{
    const auto outOfAll = [this](Mark least) {
        return tr("%1 / %2").arg(countMarked(*pack_, player().progress, least)).arg(pack_->size());
    };
    return {.title = tr("Pack complete!"),
            .text = tr("You have solved all of %1.").arg(pack_->title()),
            .tone = Message::Tone::Good,
            .choices = {nextPack_, menuAction()},
            .starred = true,
            .figures = {{tr("Solved"), outOfAll(Mark::Solved)},
                        {tr("Stars"), outOfAll(Mark::Starred)}}};
}

} // namespace chainfall::game
