#include "cards/sheets.h"
#include "formats/board_text.h"
#include "game/replays/replay_view.h"
#include "game/sharing/share_screen.h"
#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QFileDialog>
#include <QMimeData>

namespace chainfall::test {

class SharingTest : public QObject {
    Q_OBJECT

private slots:
    static void aLevelGoesFromTheEditorToAWinByItsCode();
    static void aLevelGoesFromTheEditorToAWinByItsPicture();
    static void receivedPuzzlesCollectOnceEachAndKeepTheirProgress();
    static void whatHoldsNoPuzzleIsRefusedAndNothingIsLost();
    static void aPuzzleIsSharedFromThePauseTheWinAndTheKeys();
    static void aButtonHeldWhileItsScreenIsCoveredDoesNothing();
    static void nothingPastedOrDroppedEndsAMatch();
    static void theEditorAddsWhatIsPastedOrDropped();
    static void aLevelOfAFileOfCodesIsCountedWithTheDamagedOnes();
    static void aPackGoesOutAsASheetAndAsPages();
    static void pagesLeaveOutASolutionThatDoesNotWin();
    static void aPictureNeverReplacesTheCardThatWasOpened();
    static void aSideOfAVersusReplayBecomesAStage();
};

namespace {

const QByteArray lidWithTexts = R"({"title": "Under the Lid", "hint": "Look <b>below</b>.",
    "board": ["###...", "RR.R.."], "garbage": [{"at": "a2", "width": 3, "hides": ["GGG"]}],
    "goal": {"garbage": "cleared"}, "limits": {"moves": 1}, "solution": "c1-d1"})";

QClipboard& clipboard()
{
    return *QGuiApplication::clipboard();
}

void pasteText(const QString& text)
{
    clipboard().setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
}

QString codeFor(const QByteArray& level, const std::string& author = {})
{
    return writeShareCode(levelFrom(level.constData()), author).value();
}

Pack packOnClipboard()
{
    return readPack(clipboard().text().toUtf8()).pack.value();
}

Answer clickingAndClosing(const char* button)
{
    return [button](QDialog& dialog) {
        click(dialog, button);
        dialog.reject();
    };
}

void winTheLid(GameRig& game)
{
    QCOMPARE(game.player().game().level().title, "Under the Lid");
    QVERIFY(game.player().game().level().solution.empty());
    const std::string id = game.player().game().level().id;
    game.player().swapByDrag(swapFrom("c1-d1"));
    QCOMPARE(game.player().banner(), u"Solved!"_s);
    QVERIFY(game.storedMark(id.c_str(), "chainfall-received") >= game::Mark::Solved);
}

} // namespace

void SharingTest::aLevelGoesFromTheEditorToAWinByItsCode()
{
    const Sandbox files;
    {
        EditorRig editor(files, lidWithTexts);
        withDialogs([&] { editor.chooseInMenu("share"); }, {clickingAndClosing("copyCode")});
    }
    QString code = clipboard().text();
    GameRig game(files);
    click(game.window, "settings");
    pasteText(u"Try this! "_s + code.insert(30, u"\n> "_s) + u" Have fun"_s);
    winTheLid(game);
}

void SharingTest::aLevelGoesFromTheEditorToAWinByItsPicture()
{
    const Sandbox files;
    const QString path = files.path("card.png");
    {
        EditorRig editor(files, lidWithTexts);
        withDialogs(
            [&] { editor.chooseInMenu("share"); }, {[&](QDialog& dialog) {
                click(dialog, "copyPicture");
                withDialogs(
                    [&] { QTest::mouseClick(&visible(dialog, "savePicture"), Qt::LeftButton); },
                    {naming(path)});
                dialog.reject();
            }});
    }
    QCOMPARE(QImage(path).size(), QSize(1600, 900));
    GameRig game(files);
    dropFile(game.window, path);
    winTheLid(game);
    press(Qt::Key_Escape);
    press(Qt::Key_V, Qt::ControlModifier);
    winTheLid(game);
}

void SharingTest::receivedPuzzlesCollectOnceEachAndKeepTheirProgress()
{
    const Sandbox files;
    {
        GameRig game(files);
        game.window.openFile(codeFor(lidWithTexts, "Ann"));
        winTheLid(game);
    }
    GameRig game(files);
    pasteText(u"Look:\n"_s + writeBoardText(levelFrom(twoMoves.constData())));
    QCOMPARE(game.player().board(), u"RR..R."_s);
    pasteText(codeFor(lidWithTexts));
    press(Qt::Key_C, Qt::ControlModifier);
    QCOMPARE(packOnClipboard().info.author, "Ann");
    const Pack received = loadPack(files.path("data/packs/received.json")).pack.value();
    QCOMPARE(received.entries.size(), 2U);
    QVERIFY(game.storedMark(received.entries[0].level.id.c_str(), "chainfall-received")
            >= game::Mark::Solved);
}

void SharingTest::whatHoldsNoPuzzleIsRefusedAndNothingIsLost()
{
    const Sandbox files;
    const QString damaged = files.write("data/packs/received.json", "{]");
    GameRig game(files);
    for (const auto& [text, cause] : {std::pair(u"Hello"_s, u"no level"_s),
                                      {codeFor(oneMove).chopped(2), u"cut short"_s},
                                      {codeFor(oneMove).replace(10, 1, u'2'), u"newer"_s}}) {
        pasteText(text);
        QVERIFY2(game.notice().contains(cause), qPrintable(game.notice()));
        press(Qt::Key_Escape);
    }
    pasteText(codeFor(oneMove));
    QCOMPARE(game.player().board(), u"RR.R.."_s);
    QCOMPARE(contentOf(damaged), "{]");
}

void SharingTest::aPuzzleIsSharedFromThePauseTheWinAndTheKeys()
{
    const Sandbox files;
    GameRig game(files);
    const Player player = game.play(lidWithTexts);
    QVERIFY(!isShown(game.window, "share"));
    click(game.window, "pause");
    click(game.window, "share");
    game.screen<game::ShareScreen>();
    QVERIFY(packOnClipboard().entries.at(0).level.solution.empty());
    click(game.window, "withSolution");
    QCOMPARE(packOnClipboard().entries.at(0).level.solution.size(), 1U);
    click(game.window, "savePicture");
    QVERIFY(loadPack(files.path("data/cards/chainfall-under-the-lid.png")).pack);
    press(Qt::Key_Escape);
    click(game.window, "pause");
    player.swapByDrag(swapFrom("c1-d1"));
    clipboard().clear();
    press(Qt::Key_Down, {}, 2);
    press(Qt::Key_Return);
    game.screen<game::ShareScreen>();
    QCOMPARE(joined(pictureOf(packOnClipboard().entries.at(0).level)), u"###.../RR.R.."_s);
    press(Qt::Key_Escape);
    QCOMPARE(player.banner(), u"Solved!"_s);
}

void SharingTest::aButtonHeldWhileItsScreenIsCoveredDoesNothing()
{
    const Sandbox files;
    GameRig game(files);
    game.play(lidWithTexts);
    const QWidget& menu = visible(game.window, "menu");
    click(game.window, "pause");
    const QPoint onMenu = menu.mapTo(&game.window, menu.rect().center());
    QTest::mousePress(game.window.windowHandle(), Qt::LeftButton, {}, onMenu);
    visible<QAbstractButton>(game.window, "share").click();
    QTest::mouseRelease(game.window.windowHandle(), Qt::LeftButton, {}, onMenu);
    QVERIFY(game.shows<game::ShareScreen>());
    press(Qt::Key_Escape);
    QCOMPARE(game.player().banner(), u"Paused"_s);
}

void SharingTest::nothingPastedOrDroppedEndsAMatch()
{
    const Sandbox files;
    GameRig rig(files);
    rig.startMatch(u"Keys: W"_s, u"Mouse"_s);
    dropFile(rig.window, files.writePack("pack.json", lidWithTexts));
    press(Qt::Key_P);
    click(rig.window, "settings");
    pasteText(codeFor(lidWithTexts));
    press(Qt::Key_Escape);
    QVERIFY(rig.shows<game::VersusView>());
}

void SharingTest::theEditorAddsWhatIsPastedOrDropped()
{
    const Sandbox files;
    EditorRig editor(files, oneMove);
    pasteText(u"From a friend: "_s + codeFor(lidWithTexts, "Ann"));
    QCOMPARE(editor.level().section, "Ann");
    dropFile(editor.window, files.write("card.png", Card{levelFrom(twoMoves.constData())}.png()));
    QCOMPARE(editor.titles(), (QStringList{u"One"_s, u"Under the Lid"_s, u"Two"_s}));
    pasteText(codeFor(oneMove).chopped(2));
    QVERIFY2(editor.status().contains(u"cut short"), qPrintable(editor.status()));
    pasteText(u"Or this:\n.G....\nGG.G..\nOK?"_s);
    QCOMPARE(editor.board(), u".G..../GG.G.."_s);
    press(Qt::Key_Z, Qt::ControlModifier, 3);
    QCOMPARE(editor.titles(), QStringList{u"One"_s});
}

void SharingTest::aLevelOfAFileOfCodesIsCountedWithTheDamagedOnes()
{
    const Sandbox files;
    GameRig game(files);
    const QStringList codes{codeFor(slack).chopped(2), codeFor(oneMove), codeFor(twoMoves)};
    const QString path = files.write("codes.txt", codes.join(u'\n').toUtf8());
    game.window.openFile(path, u"2"_s);
    QCOMPARE(game.player().board(), u"RR.R.."_s);
    press(Qt::Key_Escape);
    game.window.openFile(path, u"9"_s);
    press(Qt::Key_Escape);
    QVERIFY2(game.notice().startsWith(u"None of the puzzles"), qPrintable(game.notice()));
}

void SharingTest::aPackGoesOutAsASheetAndAsPages()
{
    const Sandbox files;
    EditorRig editor(files, lidWithTexts + ',' + cascadePuzzle + R"(, {"rise": {}})");
    withDialogs([&] { editor.chooseInMenu("exportSheet"); }, {naming(files.path("sheet.png"))});
    QVERIFY(!QImage(files.path("sheet.png")).isNull());
    QCOMPARE(loadPack(files.path("sheet.png")).pack.value().entries.size(), 3U);
    withDialogs([&] { editor.chooseInMenu("exportPages"); }, {naming(files.path("pages.pdf"))});
    const auto pagesIn = [](const QByteArray& pdf) { return pdf.count("/Type /Page\n"); };
    QCOMPARE(pagesIn(contentOf(files.path("pages.pdf"))), 2);
    const Pack seven{{}, std::vector(7, editor.document().pack().entries[0])};
    QCOMPARE(pagesIn(printablePagesOf(seven, Paper::A4)), 3);
}

void SharingTest::pagesLeaveOutASolutionThatDoesNotWin()
{
    // Files differ in their dates, so only their sizes can be compared.
    const auto sizeWith = [](std::string_view solution) {
        PackEntry entry;
        entry.level = levelFrom(lidWithTexts.constData());
        entry.level.solution = movesFrom(solution);
        return printablePagesOf({{}, {entry}}, Paper::A4).size();
    };
    QVERIFY(sizeWith("c1-d1") > sizeWith(""));
    QCOMPARE(sizeWith("d1-e1"), sizeWith(""));
}

void SharingTest::aPictureNeverReplacesTheCardThatWasOpened()
{
    const Sandbox files;
    const QByteArray card = Card{levelFrom(oneMove.constData())}.png();
    const QString path = files.write("card.png", card);
    EditorRig editor(files);
    editor.window.start(path);
    QCOMPARE(editor.board(), u"RR.R.."_s);
    editor.clickCell("f1");
    QString refusal;
    const auto replaceIt = [&](QDialog& chooser) {
        qobject_cast<QFileDialog*>(&chooser)->setOption(QFileDialog::DontConfirmOverwrite);
        naming(path)(chooser);
    };
    const auto savePicture = [&](QDialog& dialog) {
        withDialogs([&] { QTest::mouseClick(&visible(dialog, "savePicture"), Qt::LeftButton); },
                    {replaceIt, choosing(QMessageBox::Ok, &refusal)});
        dialog.reject();
    };
    withDialogs([&] { editor.chooseInMenu("share"); }, {savePicture});
    QVERIFY2(refusal.contains(u"never written to"), qPrintable(refusal));
    QCOMPARE(contentOf(path), card);
}

void SharingTest::aSideOfAVersusReplayBecomesAStage()
{
    const Sandbox files;
    files.write(
        "data/replays/saved-versus-1.json",
        contentOf(CHAINFALL_SOURCE_DIR u"/tests/data/replay-v1/played/saved-versus-1.json"_s));
    GameRig game(files);
    click(game.window, "replays");
    game.clickCard(0);
    game.screen<game::ReplayView>();
    click(game.window, "sparRight");
    const Level& stage = game.player().game().level();
    QVERIFY(stage.rise && stage.attacksRepeat && !stage.attacks.empty());
}

const bool sharingAdded = addSuite<SharingTest>("sharing");

} // namespace chainfall::test

#include "sharing_test.moc"
