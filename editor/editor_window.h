#pragma once

#include "editor/document/workbench.h"
#include "editor/files/pack_file.h"
#include "editor/proof/prover.h"

#include <QMainWindow>

class QStackedWidget;

namespace chainfall::editor {

class BoardPage;
class Docks;
class StatusLine;
class TestView;

/// Puts the editor's parts together, and switches between editing a level and playing it.
class EditorWindow : public QMainWindow {
    Q_OBJECT

public:
    EditorWindow(Clock& clock, const QString& dataFolder, Launcher launcher = launchSibling);
    ~EditorWindow() override;

    /// Offers any work that was left behind, and opens the file, if one is given: here, or in
    /// another window if this one now holds recovered work.
    void start(const QString& path);
    /// The same, and goes to a level of that file, given by its id or its position from 1.
    void start(const QString& path, const QString& level);

    /// For when memory has run out: ends the searches, and writes the recovery copy at once.
    void rescueWork();

    Document& document() { return document_; }
    const Prover& prover() const { return prover_; }
    const Workbench& workbench() const { return bench_; }
    bool isPlaying() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildCenter(Clock& clock);
    void buildDocks();
    void buildMenus();
    void addViewActions(QMenu& menu);
    void switchLargeText();
    void addPlayActions(QMenu& menu, QToolBar& toolBar);
    void buildStatusBar();
    void setPlaying(bool playing);
    void jumpTo(int level, std::optional<Cell> cell);
    void showTitle();

    Launcher launcher_;
    Preferences preferences_;
    Document document_;
    Workbench bench_;
    Prover prover_;
    PackFile file_;

    QStackedWidget* pages_ = nullptr;
    BoardPage* boardPage_ = nullptr;
    TestView* testView_ = nullptr;
    Docks* docks_ = nullptr;
    StatusLine* statusLine_ = nullptr;
    QAction* play_ = nullptr;

    int labelledToolsWidth_ = 0;
};

} // namespace chainfall::editor
