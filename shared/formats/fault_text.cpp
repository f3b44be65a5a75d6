#include "formats/fault_text.h"

namespace chainfall {
namespace {

QString causeOfMisplacedLock(Color found)
{
    return isCrate(found)
               ? Formats::tr("the lock at %1 is on a crate, and needs a coloured or random tile")
               : Formats::tr("the lock at %1 needs a coloured or random tile");
}

} // namespace

QString textOf(Range range)
{
    return Formats::tr("a whole number from %1 to %2").arg(range.low).arg(range.high);
}

QString causeOf(const Fault& fault)
{
    const QString cell = QString::fromStdString(nameOf(fault.cell.value_or(Cell{})));
    switch (fault.cause) {
    case Fault::Cause::OutOfRange:
        return Formats::tr("must be %1").arg(textOf(fault.range));
    case Fault::Cause::TextTooLong:
        return Formats::tr("is longer than the limit of %1 characters").arg(fault.range.high);
    case Fault::Cause::TooManyRows:
        return Formats::tr("has more than the limit of %1 rows").arg(fault.range.high);
    case Fault::Cause::WrongWidth:
        return Formats::tr("rows must have %1 cells").arg(fault.range.high);
    case Fault::Cause::RowHasGap:
        return Formats::tr("must have a block or a stone in every cell");
    case Fault::Cause::SlabWithoutBoard:
        return Formats::tr("a slab needs a \"board\" to lie on");
    case Fault::Cause::SlabOutside:
        return Formats::tr("the slab at %1 does not fit in 6 columns and %2 rows")
            .arg(cell)
            .arg(fault.range.high);
    case Fault::Cause::SlabsOverlap:
        return Formats::tr("two slabs overlap at %1").arg(cell);
    case Fault::Cause::SlabOverBlock:
        return Formats::tr("the slab overlaps the block at %1").arg(cell);
    case Fault::Cause::HidesMisfit:
        return Formats::tr("\"hides\" must have one block for each cell of the slab at %1")
            .arg(cell);
    case Fault::Cause::CursorOutside:
        return Formats::tr("the cursor's left cell must be from a1 to e12, not %1").arg(cell);
    case Fault::Cause::MoveOutside:
        return Formats::tr("this board has no such swap");
    case Fault::Cause::WrongRules:
        return Formats::tr("this value belongs to the other rule set");
    case Fault::Cause::ExtraWithoutTile:
        return Formats::tr("the board has no coloured tile at %1").arg(cell);
    case Fault::Cause::FeedOutside:
        return Formats::tr("names a column that the board does not have");
    case Fault::Cause::LockWithoutTile:
        return causeOfMisplacedLock(fault.found).arg(cell);
    case Fault::Cause::JellyWithoutCell:
        return Formats::tr("jelly needs a cell to lie in, and %1 is a hole").arg(cell);
    case Fault::Cause::PieceInFeed:
        return Formats::tr("of the pieces, only an acorn (A) can be fed");
    case Fault::Cause::PowersWithExtras:
        return Formats::tr(R"(cannot go together with "lineClears" or "blasts")");
    }
    return {};
}

QString causeOf(const MoveError& error)
{
    const QString word = inQuotes(error.word);
    switch (error.cause) {
    case MoveError::Cause::NotAMove:
        return Formats::tr("%1 is not a move such as c1-d1, c1-d1@120 or raise@120").arg(word);
    case MoveError::Cause::NotNeighbors:
        return Formats::tr("the cells of %1 are not neighbours").arg(word);
    case MoveError::Cause::BadTick:
        return Formats::tr("the tick of %1 must be %2").arg(word, textOf(ranges::tick));
    case MoveError::Cause::OutOfOrder:
        return Formats::tr("%1 does not come later than the move before it").arg(word);
    }
    return {};
}

Diagnostic diagnosticOf(const Fault& fault)
{
    QString place = QString::fromStdString(fault.key);
    if (fault.item) {
        const qsizetype dot = place.indexOf(u'.');
        place.insert(dot < 0 ? place.size() : dot, u' ' + QString::number(*fault.item + 1));
    }
    return {Diagnostic::Severity::Error, place, causeOf(fault), fault.cell};
}

} // namespace chainfall
