#pragma once

#include "editor/board/board_canvas.h"
#include "editor/editor_window.h"
#include "tests/gui/rigs/driving.h"

#include <QListView>

namespace chainfall::test {

/// The editor's real window, with a clock that the test drives and a data folder of its own.
class EditorRig {
public:
    explicit EditorRig(const Sandbox& sandbox);
    /// Writes the levels to a pack, and opens it.
    EditorRig(const Sandbox& sandbox, const QByteArray& levels);

    editor::Document& document() { return window.document(); }
    const Level& level() { return document().level(); }
    /// The current level's rows, top first, with slashes between.
    QString board() { return joined(pictureOf(level())); }
    QStringList titles();
    QString status() const;
    /// Waits for the solver, and returns its headline.
    QString verdict();
    QStringList problems();
    Player player();
    /// What the gallery says, once its search has ended.
    QString awaitSuggestions() const;
    /// Waits for a variant, and clicks it.
    void takeSuggestion(int row = 0) const;

    editor::BoardCanvas& canvas() const { return visible<editor::BoardCanvas>(window, "canvas"); }
    QListView& list() const { return visible<QListView>(window, "levels"); }
    void clickCell(const char* name, Qt::MouseButton button = Qt::LeftButton,
                   Qt::KeyboardModifiers modifiers = {}) const;
    void clickCell(Cell cell, Qt::MouseButton button = Qt::LeftButton,
                   Qt::KeyboardModifiers modifiers = {}) const;
    void drag(const char* from, const char* to, Qt::MouseButton button = Qt::LeftButton) const;
    void clickLevel(int row, Qt::KeyboardModifiers modifiers = {}) const;
    /// Of any list.
    static void clickRow(QAbstractItemView& view, int row, Qt::KeyboardModifiers modifiers = {});
    void clickTool(const char* action) const;
    /// Opens the menus that lead to an action, and clicks it.
    void chooseInMenu(const char* action);

    /// Types over what a field of a form holds.
    void fill(const char* field, const QString& text) const;
    void tick(const char* checkBox) const;
    void choose(const char* comboBox, const QString& text) const;

    Clock clock{Clock::Drive::Manual};
    QStringList launched;
    editor::EditorWindow window;
};

} // namespace chainfall::test
