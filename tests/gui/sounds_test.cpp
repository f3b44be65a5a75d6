#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/listener.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class SoundsTest : public QObject {
    Q_OBJECT

private slots:
    static void menusAreHeardAndTheTitlesComputersAreNot();
    static void aDragIsHeardFromPickUpToWin();
    static void theCursorUndoHintAndALossAreHeard();
    static void eachKindOfScreenHasItsMusic();
    static void theMusicHurriesInDangerButNotInAPause();
    static void eachWellOfAMatchIsHeardOnItsSide();
};

void SoundsTest::menusAreHeardAndTheTitlesComputersAreNot()
{
    Listener heard;
    const Sandbox files;
    GameRig rig(files);
    rig.clock.advance(10 * ticksPerSecond);
    QVERIFY(heard.cues.empty());
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    press(Qt::Key_Escape);
    QVERIFY(heard.cues == (std::vector<Cue>{{Sound::Focus}, {Sound::Choose}, {Sound::Back}}));
}

void SoundsTest::aDragIsHeardFromPickUpToWin()
{
    Listener heard;
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(twoMoves);
    player.drag(at("e1"), at("c1"));
    player.rest();
    QVERIFY(eventually([&] { return heard.count(Sound::Star) > 0; }));
    for (const Sound sound : {Sound::PickUp, Sound::LetGo, Sound::Match, Sound::Win, Sound::Star}) {
        QCOMPARE(heard.count(sound), 1);
    }
    QCOMPARE(heard.count(Sound::Swap), 2);
    QCOMPARE(heard.count(Sound::Pop), 3);
}

void SoundsTest::theCursorUndoHintAndALossAreHeard()
{
    Listener heard;
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(oneMove);
    rig.clock.advance(1);
    press(Qt::Key_Right);
    press(Qt::Key_Space);
    player.rest();
    press(Qt::Key_Z);
    press(Qt::Key_H);
    for (const Sound sound : {Sound::Cursor, Sound::Lose, Sound::Undo, Sound::Hint}) {
        QCOMPARE(heard.count(sound), 1);
    }
}

void SoundsTest::eachKindOfScreenHasItsMusic()
{
    Listener heard;
    const Sandbox files;
    GameRig rig(files);
    QCOMPARE(heard.music, Music::Menus);
    click(rig.window, "arcade");
    click(rig.window, "playEndless");
    QCOMPARE(heard.music, Music::Action);
    rig.play(oneMove);
    QCOMPARE(heard.music, Music::Puzzles);
    rig.window.showMinimized();
    QCOMPARE(heard.music, Music::None);
}

void SoundsTest::theMusicHurriesInDangerButNotInAPause()
{
    Listener heard;
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "arcade");
    click(rig.window, "playEndless");
    const Player player = rig.player();
    while (!player.game().isInDanger()) {
        QVERIFY(!heard.hurries);
        rig.clock.advance(1);
    }
    rig.clock.advance(1);
    QVERIFY(heard.hurries);
    QCOMPARE(heard.count(Sound::Danger), 1);
    press(Qt::Key_P);
    rig.clock.advance(1);
    QVERIFY(!heard.hurries);
}

void SoundsTest::eachWellOfAMatchIsHeardOnItsSide()
{
    Listener heard;
    const Sandbox files;
    GameRig rig(files);
    rig.startMatch(u"Keys: W"_s, u"Keys: Arrows"_s);
    QCOMPARE(heard.count(Sound::Go), 2); // From both sides at once.
    for (const auto& [key, side] : {std::pair(Qt::Key_A, -1.0F), std::pair(Qt::Key_Left, 1.0F)}) {
        heard.cues.clear();
        press(key);
        rig.clock.advance(1);
        QCOMPARE(heard.count(Sound::Cursor), 1);
        QVERIFY(heard.cues.back().pan * side > 0);
    }
}

const bool soundsAdded = addSuite<SoundsTest>("sounds");

} // namespace chainfall::test

#include "sounds_test.moc"
