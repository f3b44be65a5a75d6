#include "cards/card.h"
#include "tests/gui/rigs/editor_rig.h"
#include "tests/gui/rigs/game_rig.h"
#include "tests/gui/rigs/samples.h"

#include <QLabel>

namespace chainfall::test {

class LargeTextTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup();
    static void theGamesSettingEnlargesTextInBothPrograms();
    static void theEditorSwitchesItAtOnceAndKeepsThePlayersOtherSettings();
    static void aSharedPictureIsTheSameForEveryone();
};

void LargeTextTest::cleanup()
{
    setOptions({});
}

void LargeTextTest::theGamesSettingEnlargesTextInBothPrograms()
{
    const Sandbox files;
    const int usualHeight = QFontMetrics(QApplication::font()).height();
    {
        GameRig rig(files);
        rig.window.resize(1280, 720);
        const Player player = rig.play(oneMove);
        const qreal usualWidth = lineWidth(u"Goal"_s, {});
        const int usualPanel = player.view().goalPanel().width();
        click(rig.window, "pause");
        click(rig.window, "settings");
        click(rig.window, "largeText");
        press(Qt::Key_Escape);
        QVERIFY(lineWidth(u"Goal"_s, {}) > usualWidth * 1.3);
        QVERIFY(player.view().goalPanel().width() > usualPanel);
    }
    setOptions({});
    QCOMPARE(QFontMetrics(QApplication::font()).height(), usualHeight);
    const EditorRig rig(files);
    QVERIFY(rig.window.fontMetrics().height() > usualHeight * 1.25);
    QVERIFY(rig.window.findChild<QAction*>(u"largeText"_s)->isChecked());
}

void LargeTextTest::theEditorSwitchesItAtOnceAndKeepsThePlayersOtherSettings()
{
    const Sandbox files;
    files.writeSettings(R"("theme": "retro")");
    {
        EditorRig rig(files);
        const QLabel& verdict = visible<QLabel>(rig.window, "verdict");
        const int usualHeight = verdict.fontMetrics().height();
        rig.chooseInMenu("largeText");
        QVERIFY(eventually([&] { return verdict.fontMetrics().height() > usualHeight * 1.25; }));
    }
    setOptions({});
    const GameRig rig(files);
    QVERIFY(options().largeText);
    QCOMPARE(options().theme, ThemeName::Retro);
}

void LargeTextTest::aSharedPictureIsTheSameForEveryone()
{
    const Card card{levelFrom(oneMove.toStdString())};
    const QImage usual = card.image();
    Options large;
    large.largeText = true;
    setOptions(large);
    QCOMPARE(card.image(), usual);
}

const bool largeTextAdded = addSuite<LargeTextTest>("large_text");

} // namespace chainfall::test

#include "large_text_test.moc"
