#pragma once

#include "editor/board/timeline.h"

class QHBoxLayout;

namespace chainfall::editor {

/// The timeline, and under it the fields of the chosen attack. It is there for levels that rise
/// or have attacks.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    TimelineBar(Document& document, QWidget* parent);

    Timeline& timeline() { return timeline_; }

private:
    void addNumber(QHBoxLayout& row, const char* name, const QString& label, int Attack::*field,
                   int highest);
    void addMetalBox(QHBoxLayout& row);
    void addRepeatButton(QHBoxLayout& row);
    const Attack* chosenAttack() const;

    Document& document_;
    Timeline timeline_;
    Gesture typing_ = Gesture::None;
};

} // namespace chainfall::editor
