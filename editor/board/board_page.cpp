#include "editor/board/board_page.h"

#include "editor/board/palette_bar.h"
#include "editor/board/reveal_strip.h"
#include "editor/dialogs/mend_dialog.h"

#include <QBoxLayout>

namespace chainfall::editor {

BoardPage::BoardPage(Workbench& bench, QWidget* parent)
    : QWidget(parent)
    , document_(bench.document())
    , brokenBar_(new NoticeBar(this))
    , workArea_(new QWidget(this))
    , canvas_(new BoardCanvas(bench, workArea_))
    , timelineBar_(new TimelineBar(document_, this))
{
    workArea_->setAutoFillBackground(true);
    QPalette dark = palette();
    dark.setColor(QPalette::Window, theme().sky.dark);
    workArea_->setPalette(dark);
    auto* work = new QVBoxLayout(workArea_);
    work->setContentsMargins({});
    work->setSpacing(0);
    auto* row = new QHBoxLayout;
    work->addLayout(row, 1);
    work->addWidget(new PieceBar(bench, workArea_));
    row->addWidget(new PaletteBar(bench, workArea_));
    auto* reveals = new RevealStrip(bench, workArea_);
    reveals->holdStillFor(*canvas_);
    row->addWidget(reveals);
    row->addWidget(canvas_, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(brokenBar_);
    layout->addWidget(workArea_, 1);
    layout->addWidget(timelineBar_);
    setFocusProxy(canvas_);

    brokenBar_->setObjectName(QStringLiteral("brokenBar"));
    brokenBar_->addChoice("mendText", tr("Edit Text…"),
                          [this] { MendDialog(document_, this).exec(); });
    brokenBar_->addChoice("mendKeep", tr("Keep What Is Shown"), [this] {
        document_.replaceEntry(tr("Mend level"), {document_.level()});
    });
    connect(&document_, &Document::shownLevelChanged, this, &BoardPage::followBrokenLevel);
}

void BoardPage::followBrokenLevel()
{
    const PackEntry& entry = *document_.entry();
    // While the board is switched off, the page holds the keys for it.
    const bool heldKeys = hasFocus();
    setFocusProxy(entry.isBroken() ? nullptr : canvas_);
    workArea_->setEnabled(!entry.isBroken());
    if (heldKeys) {
        setFocus();
    }
    timelineBar_->setEnabled(!entry.isBroken());
    if (!entry.isBroken()) {
        return brokenBar_->hide();
    }
    const QString first = std::ranges::find_if(entry.diagnostics, &Diagnostic::isError)->text();
    brokenBar_->say(tr("This level has errors, and is saved back unchanged until it is mended.")
                    + u'\n' + first);
}

} // namespace chainfall::editor
