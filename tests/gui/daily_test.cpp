#include "game/daily/calendar_screen.h"
#include "solver/generator.h"
#include "tests/gui/rigs/daily_rig.h"

#include <QClipboard>

namespace chainfall::test {

class DailyTest : public QObject {
    Q_OBJECT

private slots:
    static void aWeekMakesAStreak();
    static void timeCountsOnlyInViewAndSurvivesResuming();
    static void lossesAndRestartsAreTriesAndTheFirstResultStands();
    static void aLossCountsOnceThoughTheGameIsResumed();
    static void theCalendarOffersEveryPastDayAndNoFutureOne();
    static void aPadWorksTheCalendar();
    static void daysWithOnlyAMarkShowAsSolved();
    static void aWrongClockDoesNoHarm();
    static void watchingTheSolutionIsNotSolving();
};

namespace {

using namespace std::chrono_literals;

const QDate aMonday(2027, 3, 8);

game::DayRecord storedRecord(const Sandbox& files, QDate day)
{
    game::DailyLog log(files.dataFolder());
    log.load();
    return log.recordOf(day);
}

QString figuresOnBanner(GameRig& rig)
{
    QStringList figures;
    for (const Figure& figure : rig.player().view().banner().message().figures) {
        figures << figure.name + u' ' + figure.value;
    }
    return figures.join(u", ");
}

game::CalendarScreen& openCalendar(GameRig& rig)
{
    click(rig.window, "daily");
    press(Qt::Key_Escape);
    return rig.screen<game::CalendarScreen>();
}

/// From the title and back to it. Returns what the title then says of the streak.
QString solveToday(GameRig& rig)
{
    click(rig.window, "daily");
    solveDaily(rig);
    press(Qt::Key_Escape, {}, 2);
    return visible(rig.window, "daily").accessibleDescription();
}

} // namespace

void DailyTest::aWeekMakesAStreak()
{
    PretendedTime time(aMonday);
    const Sandbox files;
    for (int day = 1; day <= 7; ++day) {
        GameRig rig(files);
        QVERIFY(!visible(rig.window, "daily").accessibleName().contains(u'✓'));
        QCOMPARE(solveToday(rig), u"%1-day streak"_s.arg(day));
        QVERIFY(visible(rig.window, "daily").accessibleName().contains(u'✓'));
        time.today = time.today.addDays(1);
    }
}

void DailyTest::timeCountsOnlyInViewAndSurvivesResuming()
{
    PretendedTime time(aMonday);
    const Sandbox files;
    {
        GameRig rig(files);
        click(rig.window, "daily");
        time.now += 1h; // It is still being made.
        const Player player = awaitDaily(rig);
        rig.clock.advance(10 * ticksPerSecond);
        QVERIFY(!rig.clock.isAwake());
        time.now += 20s;
        press(Qt::Key_P);
        time.now += 1h;
        press(Qt::Key_P);
        time.now += 10s;
        QWidget other;
        showAndActivate(other);
        time.now += 1h;
        showAndActivate(rig.window);
        time.now += 5s;
        player.swapByKeys(player.game().level().solution.front().swap.value());
        rig.window.close();
        time.now += 1h;
    }
    time.today = time.today.addDays(1); // Midnight has passed.
    GameRig rig(files);
    click(rig.window, "play");
    const Player player = awaitDaily(rig);
    time.now += 48s;
    player.swapByKeys(player.game().level().solution.back().swap.value());
    QCOMPARE(figuresOnBanner(rig), u"Time 1:23, Tries 1, Streak 1"_s);
}

void DailyTest::lossesAndRestartsAreTriesAndTheFirstResultStands()
{
    PretendedTime time(aMonday);
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "daily");
    const Player player = awaitDaily(rig);
    press(Qt::Key_R); // Nothing has been tried yet.
    player.swapByKeys(player.game().level().solution.front().swap.value());
    press(Qt::Key_R);
    while (!player.game().isOver()) {
        player.swapByKeys(player.game().acceptedSwaps().front());
    }
    QCOMPARE(player.game().outcome(), Outcome::Lost);
    press(Qt::Key_R);
    QVERIFY(player.view().statusPanel().readings().contains(Reading{u"Try"_s, u"3"_s}));
    time.now += 65s;
    solveDaily(rig);
    QVERIFY(eventually([&] { return player.view().banner().message().starred; }));
    press(Qt::Key_C, Qt::ControlModifier);
    QVERIFY(QGuiApplication::clipboard()->text().startsWith(u"chainfall:"));
    press(Qt::Key_Escape);
    click(rig.window, "copy");
    QCOMPARE(QGuiApplication::clipboard()->text(),
             u"Chainfall daily puzzle 2027-03-08\n🟥🟥🟩 3 tries · 1:05 · ⭐"_s);

    const game::DayRecord first = storedRecord(files, aMonday);
    press(Qt::Key_R);
    time.now += 2s;
    solveDaily(rig);
    QCOMPARE(figuresOnBanner(rig), u"Time 1:05, Tries 3, Streak 1"_s);
    QVERIFY(storedRecord(files, aMonday) == first);
    press(Qt::Key_N);
    QCOMPARE(rig.screen<game::DailyView>().day(), aMonday.addDays(-1));
}

void DailyTest::aLossCountsOnceThoughTheGameIsResumed()
{
    const PretendedTime time(aMonday);
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "daily");
    for (const Player player = awaitDaily(rig); !player.game().isOver();) {
        player.swapByKeys(player.game().acceptedSwaps().front());
    }
    press(Qt::Key_Escape, {}, 2);
    click(rig.window, "daily");
    QVERIFY(awaitDaily(rig).game().tally().moves > 0);
    press(Qt::Key_R);
    QCOMPARE(storedRecord(files, aMonday).failures, 1);
}

void DailyTest::theCalendarOffersEveryPastDayAndNoFutureOne()
{
    const PretendedTime time(aMonday);
    const Sandbox files;
    GameRig rig(files);
    openCalendar(rig);
    QCOMPARE(QApplication::focusWidget()->objectName(), u"2027-03-08"_s);
    click(rig.window, "2027-03-09");
    press(Qt::Key_PageDown);
    QCOMPARE(rig.screen<game::CalendarScreen>().selected(), aMonday);
    press(Qt::Key_PageUp);
    click(rig.window, "earlier");
    click(rig.window, "2027-01-04");
    QVERIFY(awaitDaily(rig).game().level() == solver::dailyPuzzle(QDate(2027, 1, 4).toJulianDay()));
    solveDaily(rig);
    QCOMPARE(figuresOnBanner(rig), u"Time 0:00, Tries 1"_s);
    press(Qt::Key_Return);
    QCOMPARE(rig.screen<game::CalendarScreen>().history().streak(), 0);
    QCOMPARE(QApplication::focusWidget()->objectName(), u"2027-01-04"_s);
    QVERIFY(visible(rig.window, "copy").isEnabled());
}

void DailyTest::aPadWorksTheCalendar()
{
    using enum PadButton;
    const PretendedTime time(aMonday);
    const Sandbox files;
    GameRig rig(files);
    solveToday(rig);
    tapPad(rig, {A, Back, Y});
    QVERIFY(QGuiApplication::clipboard()->text().contains(u"1 try"));
    tapPad(rig, {LeftShoulder, LeftShoulder, RightShoulder, Down, Right, A});
    QCOMPARE(rig.screen<game::DailyView>().day(), QDate(2027, 2, 16));
    tapPad(rig, {Back, B});
    QVERIFY(rig.shows<game::TitleScreen>());
}

void DailyTest::daysWithOnlyAMarkShowAsSolved()
{
    const PretendedTime time(aMonday);
    const Sandbox files;
    files.write("data/progress.json", R"({"format": "chainfall-progress", "version": 1, "packs":
        {"chainfall-daily": {"2027-03-06": {"moves": 4}, "2027-03-07": {"moves": 5, "star": true}}}})");
    GameRig rig(files);
    QCOMPARE(solveToday(rig), u"3-day streak"_s);
    const game::CalendarScreen& calendar = openCalendar(rig);
    QVERIFY(visible(rig.window, "2027-03-06").accessibleName().endsWith(u"solved"));
    click(rig.window, "2027-03-07");
    QVERIFY(rig.shows<game::CalendarScreen>());
    QCOMPARE(calendar.selected(), aMonday.addDays(-1));
    press(Qt::Key_C);
    QCOMPARE(QGuiApplication::clipboard()->text(),
             u"Chainfall daily puzzle 2027-03-07\nSolved · ⭐\n🔥 2-day streak"_s);
    click(rig.window, "2027-03-07");
    QVERIFY(rig.shows<game::DailyView>());
}

void DailyTest::aWrongClockDoesNoHarm()
{
    PretendedTime time(aMonday);
    const Sandbox files;
    GameRig rig(files);
    solveToday(rig);
    const game::DayRecord first = storedRecord(files, aMonday);
    for (const int shift : {364, -364, 0}) {
        time.today = aMonday.addDays(shift);
        solveToday(rig);
    }
    time.today = aMonday.addDays(1);
    QCOMPARE(solveToday(rig), u"2-day streak"_s);
    QVERIFY(storedRecord(files, aMonday) == first);

    openCalendar(rig);
    time.today = aMonday;
    press(Qt::Key_Return);
    QCOMPARE(rig.screen<game::CalendarScreen>().selected(), aMonday);
    QCOMPARE(rig.screen<game::CalendarScreen>().history().streak(), 2);
}

void DailyTest::watchingTheSolutionIsNotSolving()
{
    const PretendedTime time(aMonday);
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "daily");
    const Player player = awaitDaily(rig);
    QVERIFY(eventually([&] {
        press(Qt::Key_H);
        return player.session().isDemonstrating();
    }));
    rig.runUntil(player.view().banner());
    QVERIFY(storedRecord(files, aMonday).solvedOn.isNull());
    QVERIFY(!isShown(rig.window, "copy"));
    press(Qt::Key_R);
    solveDaily(rig);
    click(rig.window, "copy");
    QVERIFY(QGuiApplication::clipboard()->text().endsWith(u"2 tries · 0:00 · 💡 with a hint"));
}

const bool dailyAdded = addSuite<DailyTest>("daily");

} // namespace chainfall::test

#include "daily_test.moc"
