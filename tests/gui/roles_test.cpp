#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/samples.h"
#include "tests/gui/rigs/screen_reader.h"
#include "tests/gui/rigs/tour.h"

#include <QDockWidget>
#include <QPushButton>
#include <QTabBar>

namespace chainfall::test {

class RolesTest : public QObject {
    Q_OBJECT

private slots:
    static void aControlWithoutARoleANameOrAValueIsReported();
    static void everyControlOfTheGameHasARoleANameAndAValue();
    static void everyControlOfTheEditorHasARoleANameAndAValue();
    static void soHasEveryControlOfTheEditorsDialogs();
    static void whatAScreenPaintsCanBeRead();
};

namespace {

QStringList faultsOnEveryTabOf(QWidget& window)
{
    QStringList faults = accessibilityFaultsIn(window);
    for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
        for (int index = 0; index < tabs->count(); ++index) {
            tabs->setCurrentIndex(index);
            QCoreApplication::processEvents();
            faults << accessibilityFaultsIn(window);
        }
    }
    return faults;
}

} // namespace

void RolesTest::aControlWithoutARoleANameOrAValueIsReported()
{
    QWidget window;
    (new QWidget(&window))->setFocusPolicy(Qt::StrongFocus);
    new QPushButton(&window);
    auto* chooser = new QWidget(&window);
    giveRole(*chooser, QAccessible::ComboBox);
    chooser->setFocusPolicy(Qt::StrongFocus);
    chooser->setAccessibleName(u"Size"_s);
    window.show();
    QCOMPARE(accessibilityFaultsIn(window),
             QStringList({u"QWidget '' in a QWidget has no role"_s,
                          u"QPushButton '' in a QWidget has no name"_s,
                          u"QWidget '' in a QWidget has no value"_s}));
}

void RolesTest::everyControlOfTheGameHasARoleANameAndAValue()
{
    const ScreenReader reader;
    QStringList faults;
    for (const Stop& stop : tourOfTheGame()) {
        const Sandbox files;
        GameRig rig(files);
        visit(rig, stop);
        QStringList found = accessibilityFaultsIn(rig.window);
        const QAccessibleInterface* focused = accessibleOf(rig.window).focusChild();
        if (focused == nullptr || focused->text(QAccessible::Name).isEmpty()) {
            found << u"what has the focus has no name"_s;
        }
        for (const QString& fault : found) {
            faults << QLatin1String(stop.name) + u": "_s + fault;
        }
    }
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
}

void RolesTest::everyControlOfTheEditorHasARoleANameAndAValue()
{
    const ScreenReader reader;
    const Sandbox files;
    EditorRig rig(files, oneMove + ',' + cascadePuzzle + R"(,
        {"board": ["RR.R.."], "rise": {}, "attacks": [{"tick": 60, "width": 3, "height": 1}],
         "goal": {"rows": 3}},
        {"rules": "cascade", "goal": {"score": 500}, "limits": {"moves": 3}},
        {"board": ["?"]})");
    QCOMPARE(rig.document().size(), 5);
    for (QDockWidget* dock : rig.window.findChildren<QDockWidget*>()) {
        dock->show();
    }
    QStringList faults;
    for (int level = 0; level < rig.document().size(); ++level) {
        rig.document().setCurrent(level);
        QVERIFY(eventually([&] {
            const editor::Proof* proof = rig.window.prover().proofOf(rig.document().entry());
            return level == 2 || level == 4
                   || (proof != nullptr && (proof->verdict || proof->bots.games() > 0));
        }));
        faults << faultsOnEveryTabOf(rig.window);
    }
    rig.document().setCurrent(0);
    rig.clickTool("play");
    faults << accessibilityFaultsIn(rig.window);
    faults.removeDuplicates();
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
}

void RolesTest::soHasEveryControlOfTheEditorsDialogs()
{
    const ScreenReader reader;
    const Sandbox files;
    EditorRig rig(files, oneMove + ',' + twoMoves);
    QStringList faults;
    const Answer inspect = [&](QDialog& dialog) {
        faults << faultsOnEveryTabOf(dialog);
        dialog.reject();
    };
    for (const char* action : {"overview", "translate", "generate", "swapColors", "share"}) {
        withDialogs([&] { rig.chooseInMenu(action); }, {inspect});
    }
    faults.removeDuplicates();
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
}

void RolesTest::whatAScreenPaintsCanBeRead()
{
    const ScreenReader reader;
    const Sandbox files;
    GameRig rig(files);
    click(rig.window, "arcade");
    QVERIFY(!rig.window.grab().isNull());
    const QAccessibleInterface& screen = accessibleOf(*rig.window.currentScreen());
    QStringList texts;
    for (int index = 0; index < screen.childCount(); ++index) {
        const QAccessibleInterface* child = screen.child(index);
        QCOMPARE(screen.indexOfChild(child), index);
        if (child->role() == QAccessible::StaticText) {
            QVERIFY(screen.rect().contains(child->rect()));
            texts << child->text(QAccessible::Name);
        }
    }
    QVERIFY(texts.contains(u"Each tempo has high scores of its own."_s));
    QCOMPARE(texts.count(u"High scores"_s), 2);
}

const bool rolesAdded = addSuite<RolesTest>("roles");

} // namespace chainfall::test

#include "roles_test.moc"
