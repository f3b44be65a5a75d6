#include "editor/actions/clipboard.h"

#include "cards/transfer.h"
#include "editor/edits/board_edits.h"
#include "editor/edits/pieces.h"
#include "formats/board_text.h"
#include "formats/sharing/pasted_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace chainfall::editor {
namespace {

struct Clipboard {
    Q_DECLARE_TR_FUNCTIONS(Clipboard)
};

/// Marks the text as part of a board. Its data is the part's top right cell.
QString selectionMimeType()
{
    return QStringLiteral("application/x-chainfall-selection");
}

void pasteSelection(Workbench& bench, const Level& fragment, Cell topRight)
{
    if (!authoringAreaOf(bench.level()).contains(topRight)) {
        return bench.refuse(Clipboard::tr("What was copied is larger than this board."));
    }
    const Cell corner = bench.selection() ? bench.selection()->at : bench.caret();
    const Area area = keptOnBoard(bench.level(), {corner, topRight.column + 1, topRight.row + 1});
    const Pieces pieces =
        piecesIn(fragment, authoringAreaOf(fragment)).movedBy(area.at.column, area.at.row);
    bool fits = false;
    bench.document().editLevel(Clipboard::tr("Paste"),
                               [&](Level& level) { fits = putOnShownBoard(level, pieces); });
    if (!fits && bench.level().rules == RuleSet::Stack && hasPieceLetters(fragment)) {
        return bench.refuse(Clipboard::tr("Those pieces are only for Cascade levels."));
    }
    if (!fits) {
        return bench.refuse(
            Clipboard::tr("A slab is in the way. Click where the bottom left corner should go."));
    }
    bench.setSelection(area);
}

void pasteBoard(Document& document, const BoardText& text)
{
    document.editLevel(Clipboard::tr("Paste board"), [&](Level& level) {
        if (!text.rowsOnly) {
            return takePlayedPart(level, *text.level);
        }
        spellOutRandomBoard(level);
        clearBoard(level);
        put(level, piecesIn(*text.level, authoringAreaOf(*text.level)));
    });
}

} // namespace

void copyLevels(const Document& document, const std::vector<int>& positions)
{
    auto* data = new QMimeData;
    putLevels(*data, document, positions);
    QGuiApplication::clipboard()->setMimeData(data);
}

void copyBoard(const Workbench& bench)
{
    auto* data = new QMimeData;
    Level copied = bench.level();
    if (const auto area = bench.selection()) {
        keepDealtBoard(copied);
        const Pieces pieces = piecesIn(copied, *area).movedBy(-area->at.column, -area->at.row);
        clearBoard(copied);
        put(copied, pieces);
        data->setData(selectionMimeType(),
                      QByteArray::fromStdString(nameOf(Cell{area->width - 1, area->height - 1})));
    }
    data->setText(writeBoardText(copied));
    QGuiApplication::clipboard()->setMimeData(data);
}

void addSharedLevels(Workbench& bench, const LoadedPack& sent)
{
    Document& document = bench.document();
    Entries entries;
    for (PackEntry entry : sent.pack.value_or(Pack()).entries) {
        if (sent.format == PackFormat::ShareCodes) {
            // A level has no author of its own, so its section keeps the credit.
            const std::string author = authorOfShared(*sent.pack, entry.level);
            const bool isOurs = author.empty() || author == document.info().author;
            entry.level.section = isOurs ? document.level().section : author;
        }
        if (!entry.isBroken()) {
            entries.push_back(entryOf(std::move(entry)));
        }
    }
    if (!entries.empty()) {
        document.insert(Clipboard::tr("Paste levels"), document.current() + 1, entries);
    }
    if (const QString errors = errorsOf(sent); !errors.isEmpty()) {
        bench.refuse(errors.simplified());
    }
}

void paste(Workbench& bench)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QMimeData nothing;
    data = data ? data : &nothing;
    Document& document = bench.document();
    if (const Entries levels = levelsIn(*data); !levels.empty()) {
        return document.insert(Clipboard::tr("Paste levels"), document.current() + 1, levels);
    }
    if (const LoadedPack sent = levelsCarriedBy(data); sent.format == PackFormat::ShareCodes) {
        return addSharedLevels(bench, sent);
    }
    BoardText text = readBoardText(data->text(), bench.level());
    if (const QString part = text.level ? QString() : boardTextAmong(data->text());
        !part.isEmpty()) {
        BoardText found = readBoardText(part, bench.level());
        text = found.level ? std::move(found) : std::move(text);
    }
    if (!text.level) {
        const QString cause = std::ranges::find_if(text.diagnostics, &Diagnostic::isError)->text();
        return bench.refuse(Clipboard::tr("The clipboard does not hold a board: %1").arg(cause));
    }
    if (const auto topRight = cellNamed(data->data(selectionMimeType()).toStdString())) {
        pasteSelection(bench, *text.level, *topRight);
    } else {
        pasteBoard(document, text);
    }
}

} // namespace chainfall::editor
