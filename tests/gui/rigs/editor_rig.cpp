#include "tests/gui/rigs/editor_rig.h"

#include "editor/suggestions/gallery.h"

#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

namespace chainfall::test {
namespace {

/// The menu entries from `holder` down to the action, or none if it is not there.
QList<QAction*> wayTo(const QWidget& holder, const QString& name)
{
    for (QAction* action : holder.actions()) {
        if (action->objectName() == name
            || (action->menu() != nullptr && action->menu()->objectName() == name)) {
            return {action};
        }
        if (const QList<QAction*> rest =
                action->menu() ? wayTo(*action->menu(), name) : QList<QAction*>();
            !rest.isEmpty()) {
            return QList{action} + rest;
        }
    }
    return {};
}

} // namespace

EditorRig::EditorRig(const Sandbox& sandbox)
    : window(clock, sandbox.dataFolder(),
             [this](const QString& program, const QStringList& arguments) {
                 launched = QStringList(program) + arguments;
                 return true;
             })
{
    window.findChild<editor::Gallery*>()->setTimeLimit(std::nullopt);
    window.resize(1280, 720);
    showAndActivate(window);
}

EditorRig::EditorRig(const Sandbox& sandbox, const QByteArray& levels) : EditorRig(sandbox)
{
    window.start(sandbox.writePack("pack.json", levels));
    QCoreApplication::processEvents();
}

QStringList EditorRig::titles()
{
    QStringList titles;
    for (const editor::Entry& entry : document().entries()) {
        titles << QString::fromStdString(entry->level.title);
    }
    return titles;
}

QString EditorRig::status() const
{
    return window.statusBar()->currentMessage();
}

QString EditorRig::verdict()
{
    require(eventually([this] { return window.prover().verdictOf(document().entry()) != nullptr; }),
            u"no verdict came"_s);
    return visible<QLabel>(window, "verdict").text();
}

QStringList EditorRig::problems()
{
    require(eventually([this] { return window.prover().isIdle(); }),
            u"the prover does not finish"_s);
    const QAbstractItemModel* model = visible<QListView>(window, "problems").model();
    QStringList lines;
    for (int row = 0; row < model->rowCount(); ++row) {
        lines << model->index(row, 0).data().toString();
    }
    return lines;
}

Player EditorRig::player()
{
    QCoreApplication::processEvents();
    require(window.isPlaying(), u"no level is being played"_s);
    return {*window.findChild<PlayView*>(), clock};
}

void EditorRig::clickCell(const char* name, Qt::MouseButton button,
                          Qt::KeyboardModifiers modifiers) const
{
    clickCell(at(name), button, modifiers);
}

void EditorRig::clickCell(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const
{
    QCoreApplication::processEvents();
    require(canvas().viewport()->rect().contains(canvas().centerOf(cell)),
            u"the cell is out of sight"_s);
    QTest::mouseClick(canvas().viewport(), button, modifiers, canvas().centerOf(cell));
}

void EditorRig::drag(const char* from, const char* to, Qt::MouseButton button) const
{
    dragMouse(*canvas().viewport(), canvas().centerOf(at(from)), canvas().centerOf(at(to)), button);
}

void EditorRig::clickLevel(int row, Qt::KeyboardModifiers modifiers) const
{
    clickRow(list(), row, modifiers);
}

void EditorRig::clickRow(QAbstractItemView& view, int row, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers,
                      view.visualRect(view.model()->index(row, 0)).center());
}

QString EditorRig::awaitSuggestions() const
{
    const auto* gallery = window.findChild<editor::Gallery*>();
    require(eventually([gallery] { return !gallery->isSeeking(); }), u"the search does not end"_s);
    return visible<QLabel>(window, "suggestionStatus").text();
}

void EditorRig::takeSuggestion(int row) const
{
    auto& gallery = visible<QListView>(window, "suggestions");
    require(eventually([&] { return gallery.model()->rowCount() > row; }), u"no suggestion came"_s);
    clickRow(gallery, row);
}

void EditorRig::clickTool(const char* action) const
{
    const auto& toolBar = visible<QToolBar>(window, "tools");
    QTest::mouseClick(toolBar.widgetForAction(wayTo(toolBar, QLatin1String(action)).value(0)),
                      Qt::LeftButton);
}

void EditorRig::chooseInMenu(const char* action)
{
    const QList<QAction*> way = wayTo(*window.menuBar(), QLatin1String(action));
    require(!way.isEmpty(), u"no menu has "_s + QLatin1String(action));
    QTest::mouseClick(window.menuBar(), Qt::LeftButton, {},
                      window.menuBar()->actionGeometry(way.first()).center());
    for (qsizetype step = 1; step < way.size(); ++step) {
        QMenu* menu = way[step - 1]->menu();
        require(menu->isVisible(), u"a menu did not open"_s);
        menu->setActiveAction(way[step]);
        if (!way[step]->menu()) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(way[step]).center());
        }
    }
    if (!way.last()->menu()) {
        showAndActivate(window);
    }
}

void EditorRig::fill(const char* field, const QString& text) const
{
    visible(window, field).setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    text.isEmpty() ? press(Qt::Key_Delete) : type(text);
}

void EditorRig::tick(const char* checkBox) const
{
    click(window, checkBox);
}

void EditorRig::choose(const char* comboBox, const QString& text) const
{
    auto& box = visible<QComboBox>(window, comboBox);
    require(box.findText(text) >= 0, u"there is no choice "_s + text);
    box.setFocus();
    const int steps = box.findText(text) - box.currentIndex();
    press(steps > 0 ? Qt::Key_Down : Qt::Key_Up, {}, std::abs(steps));
}

} // namespace chainfall::test
