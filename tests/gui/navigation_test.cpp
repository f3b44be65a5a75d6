#include "tests/gui/rigs/tour.h"
#include "view/ui/focus.h"

namespace chainfall::test {

class NavigationTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase_data();
    static void theArrowsReachEveryControl();
    static void everyControlHasANameShowsItsFocusAndCanBeClicked();
    static void escapeLeadsBackToTheTitle();
};

namespace {

Stop currentStop()
{
    QFETCH_GLOBAL(int, stop);
    return tourOfTheGame().at(stop);
}

/// Those of the notice, prompt or banner that has the focus, or else those of the screen.
QList<QWidget*> controlsOf(const GameRig& rig)
{
    QWidget* holder = QApplication::focusWidget()->parentWidget();
    return focusStopsIn(holder == &rig.window ? *rig.window.currentScreen() : *holder);
}

QSet<QWidget*> reachedByArrows()
{
    QList<QWidget*> reached{QApplication::focusWidget()};
    for (qsizetype next = 0; next < reached.size(); ++next) {
        for (const Qt::Key arrow : {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}) {
            // Left and right would change a setting.
            if (arrow != Qt::Key_Up && arrow != Qt::Key_Down
                && !qobject_cast<QAbstractButton*>(reached[next])) {
                continue;
            }
            reached[next]->setFocus();
            pressPastShortcuts(*reached[next], arrow);
            if (!reached.contains(QApplication::focusWidget())) {
                reached << QApplication::focusWidget();
            }
        }
    }
    return {reached.begin(), reached.end()};
}

} // namespace

void NavigationTest::initTestCase_data()
{
    QTest::addColumn<int>("stop");
    int index = 0;
    for (const Stop& stop : tourOfTheGame()) {
        QTest::newRow(stop.name) << index++;
    }
}

void NavigationTest::theArrowsReachEveryControl()
{
    const Sandbox files;
    GameRig rig(files);
    visit(rig, currentStop());
    QVERIFY(QApplication::focusWidget() != nullptr);
    const QList<QWidget*> controls = controlsOf(rig);
    const QSet<QWidget*> reached = reachedByArrows();
    for (QWidget* control : controls) {
        QVERIFY2(reached.contains(control), qPrintable(control->accessibleName()));
    }
}

void NavigationTest::everyControlHasANameShowsItsFocusAndCanBeClicked()
{
    const Sandbox files;
    GameRig rig(files);
    visit(rig, currentStop());
    for (QWidget* control : controlsOf(rig)) {
        const QByteArray name = control->accessibleName().toUtf8();
        QVERIFY2(!name.isEmpty(), control->metaObject()->className());
        const QWidget* underPointer =
            rig.window.childAt(control->mapTo(&rig.window, control->rect().center()));
        QVERIFY2(underPointer == control || control->isAncestorOf(underPointer), name);
        control->setFocus();
        const QImage focused = control->grab().toImage();
        control->clearFocus();
        QVERIFY2(control->grab().toImage() != focused, name);
    }
}

void NavigationTest::escapeLeadsBackToTheTitle()
{
    const Sandbox files;
    GameRig rig(files);
    visit(rig, currentStop());
    press(Qt::Key_Escape, {}, 5);
    QVERIFY(rig.shows<game::TitleScreen>());
    QCOMPARE(rig.notice(), QString());
}

const bool navigationAdded = addSuite<NavigationTest>("navigation");

} // namespace chainfall::test

#include "navigation_test.moc"
