#include "tests/gui/rigs/editor_rig.h"
#include "tests/screenshots/album.h"

#include <QDockWidget>
#include <QLabel>
#include <QPainter>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>

namespace chainfall::test {
namespace {

void expect(const QString& found, const QString& promised)
{
    require(found == promised,
            u"the walk-through promises \"%1\", but it is \"%2\""_s.arg(promised, found));
}

/// Waits for the solver, so that every level has its verdict.
QImage photographProved(EditorRig& editor)
{
    editor.problems();
    return photograph(editor.window);
}

void showForm(EditorRig& editor, int tab)
{
    QTabBar* tabs = editor.window.findChild<QTabWidget*>()->tabBar();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
}

void drawShape(EditorRig& editor)
{
    press(Qt::Key_Y);
    editor.drag("a1", "a5");
    editor.drag("b1", "b3");
    editor.drag("c1", "c3");
    expect(editor.board(), u"R....R/R....R/RRRRRR/RRRRRR/RRRRRR"_s);
    click(editor.window, "suggestColors");
    expect(editor.awaitSuggestions(), u"Each is proved. Click one to take it."_s);
}

void takeColoring(EditorRig& editor)
{
    editor.takeSuggestion();
    editor.fill("title", u"Castle"_s);
    expect(editor.verdict(), u"Solvable in 3 moves"_s);
    expect(editor.problems().join(u'\n'), {});
}

void makeHarder(EditorRig& editor)
{
    click(editor.window, "suggestHarder");
    editor.awaitSuggestions();
    editor.takeSuggestion();
    expect(editor.verdict(), u"Solvable in 4 moves"_s);
    editor.choose("lens", u"Show chain links"_s);
}

void win(const Player& player)
{
    for (const Move& move : Moves(player.game().level().solution)) {
        player.swapByDrag(move.swap.value());
    }
    expect(player.banner(), u"Solved!"_s);
}

void testPlay(EditorRig& editor)
{
    press(Qt::Key_F5);
    win(editor.player());
    press(Qt::Key_Escape);
    require(!editor.window.isPlaying(), u"Esc does not end the test"_s);
}

/// The lowest rows of the board, as the window shows them.
QImage boardIn(const QImage& picture, const EditorRig& editor)
{
    const auto centerOf = [&](const char* cell) {
        return editor.canvas().viewport()->mapTo(&editor.window,
                                                 editor.canvas().centerOf(at(cell)));
    };
    const int cell = centerOf("b1").x() - centerOf("a1").x();
    return picture.copy(QRect(centerOf("a6"), centerOf("f1"))
                            .adjusted(-cell * 3 / 2, -cell / 2, cell, cell * 5 / 4));
}

QImage dockIn(const QImage& picture, const EditorRig& editor, const char* name)
{
    return picture.copy(visible<QDockWidget>(editor.window, name).geometry());
}

/// Parts of the window side by side, each under its caption and cut to the height of the first.
QImage stripOf(const QList<std::pair<QString, QImage>>& steps)
{
    constexpr int gap = 20;
    constexpr int top = 56;
    const int height = steps.first().second.height();
    int width = gap;
    for (const auto& step : steps) {
        width += step.second.width() + gap;
    }
    QImage strip(width, top + height + gap, QImage::Format_RGB32);
    strip.fill(QColor(43, 45, 84));
    QPainter painter(&strip);
    painter.setFont(QFont(u"Inter"_s, 16, QFont::Bold));
    painter.setPen(Qt::white);
    int left = gap;
    for (const auto& [caption, part] : steps) {
        painter.drawText(QRect(left, 0, width, top), Qt::AlignVCenter, caption);
        painter.drawImage(left, top, part, 0, 0, -1, height);
        left += part.width() + gap;
    }
    return strip;
}

void makePack(const Sandbox& files, const Album& album)
{
    EditorRig editor(files);
    drawShape(editor);
    const QImage drawn = photographProved(editor);
    album.keep(u"pack-1-shape"_s, drawn);
    takeColoring(editor);
    const QImage proved = photographProved(editor);
    album.keep(u"pack-2-proved"_s, proved);
    album.keep(u"shape-to-puzzle"_s,
               stripOf({{u"1. Draw a shape"_s, boardIn(drawn, editor)},
                        {u"2. Click Colour"_s, dockIn(drawn, editor, "suggestionsDock")},
                        {u"3. Take a puzzle…"_s, boardIn(proved, editor)},
                        {u"…with its proof"_s, dockIn(proved, editor, "solverDock")}}));
    makeHarder(editor);
    album.keep(u"pack-3-harder"_s, photographProved(editor));
    testPlay(editor);
    showForm(editor, 1);
    editor.fill("pack.title", u"My First Pack"_s);

    const QString path = files.path("first.json");
    withDialogs([] { press(Qt::Key_S, Qt::ControlModifier); }, {naming(path)});
    require(QFile::exists(path) && !editor.window.isWindowModified(), u"the pack is not saved"_s);
    editor.chooseInMenu("install");
    press(Qt::Key_F6);
    expect(editor.launched.mid(0, 2).join(u' '), u"chainfall "_s + path);
}

void playPack(const Sandbox& files, const Album& album)
{
    GameRig game(files);
    game.window.resize(windowSize);
    click(game.window, "puzzles");
    const int card = static_cast<int>(game.cards().indexOf(u"My First Pack"_s));
    require(card >= 0, u"the game does not list the pack"_s);
    press(Qt::Key_End);
    game.clock.advance(ticksPerSecond);
    album.keep(u"pack-4-listed"_s, photograph(game.window));
    game.clickCard(card);
    game.clickCard(0);
    win(game.player());
}

} // namespace

void takeEditorPicture(const Album& album)
{
    const Sandbox files;
    EditorRig editor(files);
    editor.window.start(
        files.write("garbage.json", contentOf(bundledPack("3-garbage-puzzles.json"))));
    const int row = static_cast<int>(editor.titles().indexOf(u"Umbrella"_s));
    require(row >= 0, u"the level for the editor's picture is gone"_s);
    editor.list().scrollTo(editor.list().model()->index(row, 0));
    editor.clickLevel(row);
    editor.verdict();
    click(editor.window, "suggestEasier");
    editor.awaitSuggestions();
    editor.window.statusBar()->clearMessage();
    album.keep(u"editor"_s, photographProved(editor));
    withDialogs([] { press(Qt::Key_F4); }, {[&](QDialog& dialog) {
                    auto& pictures = visible<QListView>(dialog, "overviewPictures");
                    pictures.scrollToBottom();
                    EditorRig::clickRow(pictures, row - 1, Qt::ControlModifier);
                    const auto& summary = visible<QLabel>(dialog, "packSummary");
                    require(eventually([&] { return !summary.text().endsWith(u'…'); }),
                            summary.text());
                    album.keep(u"editor-overview"_s, photograph(dialog));
                    dialog.reject();
                }});
}

void followWalkThrough(const Album& album)
{
    const Sandbox files;
    makePack(files, album);
    playPack(files, album);
}

} // namespace chainfall::test
