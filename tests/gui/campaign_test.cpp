#include "formats/files.h"
#include "game/data/campaign.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/listener.h"
#include "tests/gui/rigs/samples.h"

namespace chainfall::test {

class CampaignTest : public QObject {
    Q_OBJECT

private slots:
    static void aFirstLaunchLeadsIntoTheFirstLessonInOneClick();
    static void laterLaunchesContinueWhereThePlayerLeftOff();
    static void continuingPassesOverWhatIsSolvedAndGoesRound();
    static void theWinThatFinishesAPackIsCelebratedOnce();
    static void everyBundledLevelIsWon_data();
    static void everyBundledLevelIsWon();
};

namespace {

game::SharedPack bundledPack(int index)
{
    return game::listPack(packFilesIn(bundledPacksFolder()).at(index));
}

/// No drag is exact to the tick, so timed moves are always made by the keys.
void win(GameRig& rig, void (Player::*swap)(Swap) const)
{
    const Player player = rig.player();
    const Moves solution = player.game().level().solution;
    if (std::ranges::any_of(solution, [](const Move& move) { return move.tick || !move.swap; })) {
        player.playInTime(solution);
    } else {
        for (const Move& move : solution) {
            (player.*swap)(*move.swap);
        }
    }
    rig.runUntil(player.view().banner());
}

} // namespace

void CampaignTest::aFirstLaunchLeadsIntoTheFirstLessonInOneClick()
{
    const Sandbox files;
    GameRig rig(files);
    QCOMPARE(QApplication::focusWidget()->accessibleName(), u"Start playing"_s);
    click(rig.window, "play");
    QCOMPARE(bundledPack(0)->title(), u"Lessons"_s);
    QVERIFY(rig.player().game().level() == bundledPack(0)->entry(0).level);
    QVERIFY(!rig.player().view().goalPanel().note().isEmpty());
}

void CampaignTest::laterLaunchesContinueWhereThePlayerLeftOff()
{
    const Sandbox files;
    {
        GameRig rig(files);
        click(rig.window, "puzzles");
        rig.clickCard(1);
        rig.clickCard(4); // Nothing is locked.
        win(rig, &Player::swapByDrag);
    }
    GameRig rig(files);
    QCOMPARE(QApplication::focusWidget()->accessibleName(), u"Continue"_s);
    press(Qt::Key_Return);
    QCOMPARE(rig.player().game().level().id, bundledPack(1)->entry(5).level.id);
}

void CampaignTest::continuingPassesOverWhatIsSolvedAndGoesRound()
{
    const Sandbox files;
    const game::SharedPack first = bundledPack(0);
    const game::SharedPack own = game::listPack(files.writePack("own.json", oneMove + ',' + slack));
    game::Progress progress(files.dataFolder());
    const auto next = [&](const std::vector<game::SharedPack>& packs) {
        const auto level = game::levelToContinue(packs, progress, own->keyOf(1));
        return level ? level->pack->entry(level->index).level.id : "none";
    };
    QCOMPARE(next({first, own}), "slack");
    progress.record(own->keyOf(1), game::Mark::Solved, 1);
    QCOMPARE(next({first, own}), "one");
    progress.record(own->keyOf(0), game::Mark::Solved, 1);
    QCOMPARE(next({first, own}), first->entry(0).level.id);
    QCOMPARE(next({own}), "none");
}

void CampaignTest::theWinThatFinishesAPackIsCelebratedOnce()
{
    Listener heard;
    const Sandbox files;
    GameRig rig(files);
    const Player player = rig.play(oneMove + ',' + slack);
    player.swapByDrag(swapFrom("c1-d1"));
    QCOMPARE(player.banner(), u"Solved!"_s);
    press(Qt::Key_Return);
    player.swapByDrag(swapFrom("c1-d1"));
    QCOMPARE(player.banner(), u"Pack complete!"_s);
    QVERIFY(isShown(rig.window, "confetti"));
    QCOMPARE(heard.count(Sound::Fanfare), 1);

    press(Qt::Key_R);
    player.swapByDrag(swapFrom("c1-d1"));
    QCOMPARE(player.banner(), u"Solved!"_s);
    QCOMPARE(heard.count(Sound::Fanfare), 1);
}

void CampaignTest::everyBundledLevelIsWon_data()
{
    QTest::addColumn<QString>("path");
    for (const QString& path : packFilesIn(bundledPacksFolder())) {
        QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }
}

/// By mouse, touch and keys in turn.
void CampaignTest::everyBundledLevelIsWon()
{
    QFETCH(QString, path);
    const std::array hands{&Player::swapByDrag, &Player::swapByTouch, &Player::swapByKeys};
    const Sandbox files;
    Pack seeded = loadPack(path).pack.value();
    for (PackEntry& entry : seeded.entries) {
        // Where chance has a say, the stored solution is that of seed 0.
        entry.level.seed = dependsOnChance(entry.level) ? 0 : entry.level.seed;
    }
    if (std::ranges::any_of(seeded.entries,
                            [](const PackEntry& entry) { return entry.level.seed == 0U; })) {
        path = files.write("seeded.json", writePack(seeded));
    }
    const game::SharedPack pack = game::listPack(path);
    GameRig rig(files);
    rig.window.openFile(path, u"1"_s);
    for (int index = 0; index < pack->size(); ++index) {
        const std::string& id = pack->entry(index).level.id;
        QCOMPARE(rig.player().game().level().id, id);
        win(rig, hands.at(index % hands.size()));
        QVERIFY2(rig.player().banner()
                     == (index + 1 < pack->size() ? u"Solved!"_s : u"Pack complete!"_s),
                 id.c_str());
        press(Qt::Key_Return);
    }
    QVERIFY(rig.player().game().level().id != pack->entry(pack->size() - 1).level.id);
}

const bool campaignAdded = addSuite<CampaignTest>("campaign");

} // namespace chainfall::test

#include "campaign_test.moc"
