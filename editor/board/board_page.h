#pragma once

#include "editor/board/board_canvas.h"
#include "editor/board/timeline_bar.h"
#include "editor/panels/notice_bar.h"

namespace chainfall::editor {

/// The middle of the window while a level is edited: brushes, board, revealed rows and timeline.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    BoardPage(Workbench& bench, QWidget* parent);

    BoardCanvas& canvas() { return *canvas_; }
    Timeline& timeline() { return timelineBar_->timeline(); }

private:
    void followBrokenLevel();

    Document& document_;
    NoticeBar* brokenBar_;
    QWidget* workArea_;
    BoardCanvas* canvas_;
    TimelineBar* timelineBar_;
};

} // namespace chainfall::editor
