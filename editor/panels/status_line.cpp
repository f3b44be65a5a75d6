#include "editor/panels/status_line.h"

#include "editor/dialogs/messages.h"
#include "editor/panels/tool_help.h"
#include "view/access/announce.h"

#include <QLabel>

namespace chainfall::editor {

StatusLine::StatusLine(Workbench& bench, QWidget* parent)
    : QStatusBar(parent)
    , bench_(bench)
    , help_(plainLabel())
{
    help_->setWordWrap(false);
    help_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(help_, 1);
    connect(&bench, &Workbench::changed, this, &StatusLine::showHelp);
    connect(&bench, &Workbench::refused, this, &StatusLine::say);
    connect(&bench.document(), &Document::levelEdited, this, &QStatusBar::clearMessage);
    showHelp();
}

void StatusLine::say(const QString& message)
{
    constexpr int milliseconds = 8000;
    showMessage(message, milliseconds);
    announce(*this, message);
}

void StatusLine::setPlaying(bool playing)
{
    playing_ = playing;
    showHelp();
}

void StatusLine::resizeEvent(QResizeEvent* event)
{
    QStatusBar::resizeEvent(event);
    showHelp();
}

QString StatusLine::help() const
{
    if (playing_) {
        return tr("Playing in place. The level is not changed; Esc goes back to it.");
    }
    if (const solver::Still* still = bench_.still(); still && still->match > 0) {
        return tr("Move %1, link %2. [ and ] step on; Esc or a click goes back to the level.")
            .arg(still->movesMade)
            .arg(still->chain);
    }
    if (const int step = bench_.solution().step; step > 0) {
        return tr("After move %1 of the solution. [ and ] step through it; Esc or a click goes "
                  "back to the level.")
            .arg(step);
    }
    return helpFor(bench_.tool());
}

void StatusLine::showHelp()
{
    help_->setText(help_->fontMetrics().elidedText(help(), Qt::ElideRight, help_->width()));
    help_->setToolTip(plainToolTip(help()));
}

} // namespace chainfall::editor
