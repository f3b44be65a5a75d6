#include "tests/gui/rigs/editor_rig.h"
#include "tests/screenshots/album.h"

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

void paintBlocks(EditorRig& editor)
{
    press(Qt::Key_1);
    editor.drag("a1", "b1");
    editor.clickCell("e1");
    expect(editor.verdict(), u"Solvable in 2 moves"_s);
    press(Qt::Key_2);
    editor.clickCell("c1");
    expect(editor.verdict(), u"Unsolvable"_s);
}

void addGarbage(EditorRig& editor)
{
    press(Qt::Key_G);
    editor.drag("a2", "c2");
    press(Qt::Key_2);
    editor.drag("b2", "c2");
    press(Qt::Key_3);
    editor.drag("a2", "a4");
    expect(editor.board(), u"B...../B...../###.../RRG.R."_s);
    expect(editor.verdict(), u"Solvable in 2 moves"_s);
}

void finishLevel(EditorRig& editor)
{
    showForm(editor, 1);
    editor.fill("pack.title", u"My First Pack"_s);
    showForm(editor, 0);
    editor.fill("title", u"Under the Lid"_s);
    editor.verdict();
    click(editor.window, "setLimit");
    editor.verdict();
    click(editor.window, "keepSolution");
    require(editor.level().limits.moves == 2, u"the limit is not 2"_s);
    expect(QString::fromStdString(textOf(editor.level().solution)), u"d1-e1 c1-d1"_s);
    expect(editor.problems().join(u'\n'), {});
}

void win(const Player& player)
{
    player.drag(at("e1"), at("c1"));
    player.rest();
    expect(player.banner(), u"Solved!"_s);
    const Tally& tally = player.game().tally();
    require(tally.bestChain == 2 && tally.bestCombo == 6, u"the win is no chain with a combo"_s);
}

void testPlay(EditorRig& editor, const Album& album)
{
    press(Qt::Key_F5);
    const Player player = editor.player();
    player.drag(at("e1"), at("c1"));
    for (int tick = 0; player.session().shown().tally().bestChain < 2; ++tick) {
        require(tick < 60 * ticksPerSecond, u"the drag sets off no chain"_s);
        editor.clock.advance(1);
    }
    editor.clock.advance(20);
    album.keep(u"pack-3-test"_s, photograph(editor.window));
    press(Qt::Key_R);
    win(player);
    press(Qt::Key_Escape);
    require(!editor.window.isPlaying(), u"Esc does not end the test"_s);
}

void makePack(const Sandbox& files, const Album& album)
{
    EditorRig editor(files);
    paintBlocks(editor);
    album.keep(u"pack-1-blocks"_s, photographProved(editor));
    addGarbage(editor);
    finishLevel(editor);
    album.keep(u"pack-2-proved"_s, photographProved(editor));
    testPlay(editor, album);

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
    const int row = static_cast<int>(editor.titles().indexOf(u"Pagoda"_s));
    require(row >= 0, u"the level for the editor's picture is gone"_s);
    editor.list().scrollTo(editor.list().model()->index(row, 0));
    editor.clickLevel(row);
    editor.verdict();
    editor.window.statusBar()->clearMessage();
    album.keep(u"editor"_s, photographProved(editor));
}

void followWalkThrough(const Album& album)
{
    const Sandbox files;
    makePack(files, album);
    playPack(files, album);
}

} // namespace chainfall::test
