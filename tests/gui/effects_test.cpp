#include "game/help/demo.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    static void aChainUnderASlabSparksShakesAndRaisesBadges_data();
    static void aChainUnderASlabSparksShakesAndRaisesBadges();
    static void effectsStandStillInAPause();
    static void theFrameWarmsInDanger();
    static void theStopClockStartsFull();
    static void aBreakingSlabKeepsItsRandomColoursHidden();
    static void screensFadeAndTheRibbonLeavesByItself();
    static void anyKeySkipsThemAndStillCounts();
    static void theTitleMovesUnlessMotionIsReduced();
    static void howToPlayShowsWhatItSays();
};

namespace {

/// a2-b2 makes a combo of 4 and then a chain, and the slab falls as the column clears.
QByteArray showyLevel()
{
    return R"({"board": [".###..", ".G....", ".B....", ".R....", ".R....", "RG....", "YRBBY."],
        "garbage": [{"at": "b7", "width": 3, "height": 1}]})";
}

} // namespace

void EffectsTest::aChainUnderASlabSparksShakesAndRaisesBadges_data()
{
    QTest::addColumn<bool>("reduced");
    QTest::newRow("in full") << false;
    QTest::newRow("with reduced motion") << true;
}

void EffectsTest::aChainUnderASlabSparksShakesAndRaisesBadges()
{
    QFETCH(bool, reduced);
    const Sandbox files;
    files.writeSettings(reduced ? R"("reduceMotion": true)" : R"("reduceMotion": false)");
    GameRig rig(files);
    const Player player = rig.play(showyLevel());
    player.drag(at("a2"), at("b2"));
    QStringList badges;
    bool sparked = false;
    bool shook = false;
    for (int tick = 0; tick < 400; ++tick) {
        rig.clock.advance(1);
        const Effects& effects = player.view().frame().effects;
        badges << effects.badges().texts();
        sparked = sparked || effects.particles().count() > 0;
        shook = shook || effects.shake() != 0;
    }
    badges.removeDuplicates();
    QCOMPARE(badges, (QStringList{u"4"_s, u"×2"_s}));
    QCOMPARE(sparked, !reduced);
    QCOMPARE(shook, !reduced);
}

void EffectsTest::effectsStandStillInAPause()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(showyLevel());
    player.drag(at("a2"), at("b2"));
    rig.clock.advance(20);
    press(Qt::Key_P);
    rig.clock.advance(200);
    QCOMPARE(player.view().frame().effects.badges().texts(), QStringList{u"4"_s});
}

void EffectsTest::theFrameWarmsInDanger()
{
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "arcade");
    click(rig.window, "playEndless");
    const Player player = rig.player();
    const auto rimColor = [&] {
        BoardView& board = player.view().board();
        return board.grab().toImage().pixelColor(board.mapFromScene(-0.22, -6));
    };
    QVERIFY(rimColor().red() < rimColor().blue());
    while (!player.game().isInDanger()) {
        rig.clock.advance(1);
    }
    rig.clock.advance(30);
    QVERIFY(rimColor().red() > rimColor().blue() + 60);
}

void EffectsTest::theStopClockStartsFull()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(
        R"({"board": [".R....", ".R....", "RG....", "YRBYPB"], "rise": {"speed": 1}, "seed": 1})");
    rig.clock.advance(player.game().countdown());
    player.drag(at("a2"), at("b2"));
    rig.clock.advance(10);
    const int stopTime = player.game().stack().riser().stopTime();
    QVERIFY(stopTime > 0);
    QCOMPARE(player.view().frame().effects.fullStopTime(), stopTime);
}

void EffectsTest::aBreakingSlabKeepsItsRandomColoursHidden()
{
    const auto pictureOfBreak = [](const QByteArray& seed) {
        const Sandbox files;
        GameRig rig(files);
        const Player player =
            rig.play(R"({"board": ["######", "RR.R.."], "seed": )" + seed
                     + R"(, "garbage": [{"at": "a2", "width": 6, "height": 1}]})");
        player.drag(at("d1"), at("c1"));
        rig.clock.advance(20);
        const QImage breaking = player.view().board().grab().toImage();
        player.rest();
        return std::pair(breaking, player.board());
    };
    const auto first = pictureOfBreak("1");
    const auto second = pictureOfBreak("2");
    QVERIFY(first.second != second.second);
    QCOMPARE(first.first, second.first);
}

void EffectsTest::screensFadeAndTheRibbonLeavesByItself()
{
    const Sandbox files;
    GameRig rig(files);
    rig.play(oneMove);
    QVERIFY(isShown(rig.window, "fade"));
    rig.clock.advance(30);
    QVERIFY(!isShown(rig.window, "fade"));
    QCOMPARE(visible(rig.window, "ribbon").accessibleName(), u"One"_s);
    rig.clock.advance(90);
    QVERIFY(!isShown(rig.window, "ribbon"));
}

void EffectsTest::anyKeySkipsThemAndStillCounts()
{
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(oneMove);
    press(Qt::Key_Up);
    QVERIFY(!isShown(rig.window, "fade") && !isShown(rig.window, "ribbon"));
    QCOMPARE(player.cursor(), at("c2"));
}

void EffectsTest::theTitleMovesUnlessMotionIsReduced()
{
    for (const bool reduced : {false, true}) {
        const Sandbox files;
        files.writeSettings(reduced ? R"("reduceMotion": true)" : R"("reduceMotion": false)");
        GameRig rig(files);
        rig.window.resize(1280, 720);
        QWidget& logo = visible(rig.window, "logo");
        auto* well = rig.window.findChild<game::WellView*>();
        const QImage letters = logo.grab().toImage();
        const QImage blocks = well->grab().toImage();
        rig.clock.advance(5 * ticksPerSecond);
        QCOMPARE(logo.grab().toImage() == letters, reduced);
        QCOMPARE(well->grab().toImage() == blocks, reduced);
    }
}

void EffectsTest::howToPlayShowsWhatItSays()
{
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "help");
    QMap<QString, QString> shown;
    for (int tick = 0; tick < 10 * ticksPerSecond; ++tick) {
        rig.clock.advance(1);
        for (const game::Demo* demo : rig.window.findChildren<game::Demo*>()) {
            const Tally& tally = demo->game().tally();
            if (demo->game().settled() && tally.matches > 0) {
                shown[demo->accessibleName()] =
                    u"combo %1, chain %2, slabs %3 to %4"_s.arg(tally.bestCombo)
                        .arg(tally.bestChain)
                        .arg(demo->game().level().garbage.size())
                        .arg(demo->game().facts().slabs);
            }
        }
    }
    QCOMPARE(shown[u"Match"_s], u"combo 3, chain 1, slabs 0 to 0"_s);
    QCOMPARE(shown[u"Combo"_s], u"combo 5, chain 1, slabs 0 to 0"_s);
    QCOMPARE(shown[u"Chain"_s], u"combo 3, chain 2, slabs 0 to 0"_s);
    QCOMPARE(shown[u"Garbage"_s], u"combo 3, chain 1, slabs 1 to 0"_s);
}

const bool effectsAdded = addSuite<EffectsTest>("effects");

} // namespace chainfall::test

#include "effects_test.moc"
