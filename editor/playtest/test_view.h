#pragma once

#include "editor/document/document.h"
#include "view/play/play_view.h"

namespace chainfall::editor {

/// The game's own play view, with an author's tools. Playing changes nothing in the pack.
class TestView : public PlayView {
    Q_OBJECT

public:
    TestView(Document& document, Clock& clock, QWidget* parent);

    void testCurrentLevel();
    /// Plays the moves out, with the limit raised if they need that.
    void watch(const Moves& moves);

signals:
    /// For the status bar.
    void reported(const QString& message);

protected:
    Message resultMessage() const override;

private:
    void showTick();
    void keepSolution();
    void makeLevel();

    Document& document_;
    QAction* keep_;
    QAction* slow_;
    QAction* leave_;
};

} // namespace chainfall::editor
