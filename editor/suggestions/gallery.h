#pragma once

#include "editor/document/document.h"
#include "solver/suggest.h"
#include "view/worker.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace chainfall::editor {

/// Proved variants of the current level, as they are found. A click applies one, as one undo step.
/// They stay on offer for as long as the level is one of them, or as it was.
class Gallery : public QWidget {
    Q_OBJECT

public:
    Gallery(Document& document, QWidget* parent);

    /// Each call looks for other variants than the last.
    void seek(solver::Request request);
    /// Without a limit, a search ends when it has made its tries, and repeats exactly.
    void setTimeLimit(std::optional<std::chrono::milliseconds> time) { timeLimit_ = time; }
    bool isSeeking() const { return worker_.isBusy(); }
    const std::vector<solver::Variant>& variants() const { return variants_; }

signals:
    void applied();

private:
    void offer(const solver::Suggestions& found);
    void finish(const QString& status);
    QString outcomeOf(const solver::Suggestions& found) const;
    void apply(int row);
    void followLevel();
    void clear();

    Document& document_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* propUp_;
    QListWidget* list_;
    std::optional<std::chrono::milliseconds> timeLimit_ = std::chrono::seconds(10);
    solver::Request request_;
    std::optional<Level> original_;
    std::vector<solver::Variant> variants_;
    Worker worker_;
};

} // namespace chainfall::editor
