#include "view/speech/move_report.h"

#include "play/pace.h"
#include "view/wording.h"

namespace chainfall {
namespace {

/// The sentence with the cells in it, or nothing if there are none.
QString saidOfCells(const QString& sentence, const CellSet& cells)
{
    constexpr int mostNamed = 4;
    if (cells.size() > mostNamed) {
        return sentence.arg(Speech::tr("%n cell(s)", nullptr, cells.size()));
    }
    QStringList names;
    cells.forEach([&](Cell cell) { names << QString::fromStdString(nameOf(cell)); });
    return names.isEmpty() ? QString() : sentence.arg(listed(names));
}

QString saidIf(bool happened, const QString& sentence)
{
    return happened ? sentence : QString();
}

} // namespace

QString spokenSwap(Swap swap)
{
    return Speech::tr("%1 and %2")
        .arg(QString::fromStdString(nameOf(swap.first)),
             QString::fromStdString(nameOf(swap.second)));
}

void MoveReport::note(const Events& events, const Game& game)
{
    if (events.swapped) {
        swaps_.push_back(*events.swapped);
    }
    if (events.refused) {
        refused_ = events.refused;
    }
    if (events.match) {
        noteMatch(*events.match, game);
    }
    if (!swaps_.empty()) {
        landed_ |= events.landed;
    }
    cracked_ |= events.pieces.cracked;
    unlocked_ |= events.pieces.unlocked;
    wiped_ |= events.pieces.wiped;
    made_ |= events.pieces.made;
    acornsLeft_ = acornsLeft_ || events.pieces.acornsLeave;
    ivyGrew_ = ivyGrew_ || events.pieces.ivyGrows;
    slabLanded_ = slabLanded_ || events.slabCellsLanded > 0;
    rowEntered_ = rowEntered_ || events.rowEntered;
    shuffled_ = shuffled_ || events.shuffled;
}

void MoveReport::noteMatch(const Match& match, const Game& game)
{
    match.cells.forEach([&](Cell cell) {
        if (const Color color = game.blockAt(cell); color != Color::None && !isBlocker(color)) {
            ++cleared_[color];
        }
    });
    chain_ = std::max(chain_, match.chain);
    combo_ = std::max(combo_, match.size);
    slabBroke_ = slabBroke_ || match.slabCells > 0;
}

bool MoveReport::isDue(const Game& game) const
{
    const bool isUrgent = game.level().rules == RuleSet::Stack && timeCounts(game.level())
                          && (chain_ > 0 || rowEntered_ || refused_);
    return !isEmpty() && (game.settled() || isUrgent);
}

QString MoveReport::text() const
{
    QStringList parts;
    for (const Swap swap : swaps_) {
        parts << Speech::tr("Swapped %1.").arg(spokenSwap(swap));
    }
    if (refused_) {
        parts << Speech::tr("Cannot swap %1.").arg(spokenSwap(*refused_));
    }
    if (chain_ == 0 && !swaps_.empty()) {
        parts << saidOfCells(Speech::tr("Landed: %1."), landed_) << Speech::tr("No match.");
    }
    return sentences(parts + clearingParts() + pieceParts()
                     + QStringList{saidIf(slabLanded_, Speech::tr("Garbage landed.")),
                                   saidIf(rowEntered_, Speech::tr("A row rose.")),
                                   saidIf(shuffled_, Speech::tr("The board was shuffled."))});
}

QStringList MoveReport::clearingParts() const
{
    QStringList counts;
    for (int index = 0; index < kindCount; ++index) {
        if (const auto color = static_cast<Color>(index); cleared_[color] > 0) {
            counts << QString::number(cleared_[color]) + u' ' + nameOf(color);
        }
    }
    return {saidIf(!counts.isEmpty(), Speech::tr("Cleared %1.").arg(listed(counts))),
            saidIf(combo_ >= Match::smallestCombo, Speech::tr("Combo of %1.").arg(combo_)),
            saidIf(chain_ > 1, Speech::tr("Chain of %1.").arg(chain_)),
            saidIf(slabBroke_, Speech::tr("Garbage broke."))};
}

QStringList MoveReport::pieceParts() const
{
    return {saidOfCells(Speech::tr("Crate or ivy hit: %1."), cracked_),
            saidOfCells(Speech::tr("Unlocked: %1."), unlocked_),
            saidOfCells(Speech::tr("Jelly wiped: %1."), wiped_),
            saidOfCells(Speech::tr("Power made: %1."), made_),
            saidIf(acornsLeft_, Speech::tr("An acorn came down.")),
            saidIf(ivyGrew_, Speech::tr("The ivy grew."))};
}

} // namespace chainfall
