#pragma once

#include "editor/document/document.h"
#include "editor/panels/bot_plot.h"

class QAbstractButton;

namespace chainfall::editor {

/// The bots' plot, and a button for each challenge that sets the level's limit and par to suit.
class BotBox : public QWidget {
    Q_OBJECT

public:
    BotBox(Document& document, QWidget* parent);

    void setReport(const solver::BotReport& report);

private:
    void setLimit(int limit, std::optional<int> par);

    Document& document_;
    solver::BotReport report_;
    BotPlot* plot_;
    QList<QAbstractButton*> buttons_; ///< In the order of the challenges.
};

} // namespace chainfall::editor
