#pragma once

#include "editor/document/workbench.h"
#include "editor/suggestions/gallery.h"

class QCheckBox;
class QMenu;

namespace chainfall::editor {

/// What an author can ask for, and the gallery of what comes of it.
class SuggestionPanel : public QWidget {
    Q_OBJECT

public:
    SuggestionPanel(Workbench& bench, QWidget* parent);

    /// The same wishes as its buttons have.
    void addActionsTo(QMenu& menu) const;

signals:
    void asked();

private:
    QAction* addWant(const char* name, const QString& text, const QString& help, solver::Want want);
    QMenu* buildTechniques();
    void ask(solver::Want want, solver::Technique technique = {});
    void followLevel();

    Workbench& bench_;
    Gallery* gallery_;
    QCheckBox* keepsSolution_;
    QList<QAction*> wants_;
};

} // namespace chainfall::editor
