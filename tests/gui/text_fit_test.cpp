#include "formats/files.h"
#include "formats/translation.h"
#include "game/screens/level_screen.h"
#include "tests/gui/rigs/tour.h"

#include <QAbstractItemView>
#include <QLoggingCategory>
#include <QScrollBar>

namespace chainfall::test {

class TextFitTest : public QObject {
    Q_OBJECT

private slots:
    static void init();
    static void cleanup();
    static void textThatDoesNotFitIsReported();
    static void noScreenCutsItsText_data();
    static void noScreenCutsItsText();
    static void noListOfLevelsCutsATitle_data() { noScreenCutsItsText_data(); }
    static void noListOfLevelsCutsATitle();
};

namespace {

QStringList& cutTexts()
{
    static QStringList texts;
    return texts;
}

QtMessageHandler& testHandler()
{
    static QtMessageHandler handler = nullptr;
    return handler;
}

void noteCutText(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (QByteArray(context.category) == "chainfall.text") {
        cutTexts() << message;
    } else {
        testHandler()(type, context, message);
    }
}

} // namespace

void TextFitTest::init()
{
    cutTexts().clear();
    QLoggingCategory::setFilterRules(u"chainfall.text.info=true"_s);
    testHandler() = qInstallMessageHandler(noteCutText);
}

void TextFitTest::cleanup()
{
    qInstallMessageHandler(testHandler());
    installTranslations(u"en"_s);
}

void TextFitTest::textThatDoesNotFitIsReported()
{
    QImage image(100, 100, QImage::Format_RGB32);
    QPainter painter(&image);
    drawLine(painter, {0, 0, 100, 30}, u"Short"_s, {});
    QCOMPARE(cutTexts().size(), 0);
    drawLine(painter, {0, 0, 100, 30}, u"Much too long for so small a box"_s, {});
    drawWrapped(painter, {0, 0, 60, 20}, u"Much too long for so small a box"_s, {});
    QCOMPARE(cutTexts().size(), 2);
}

void TextFitTest::noScreenCutsItsText_data()
{
    QTest::addColumn<QString>("language");
    for (const QString& language : availableLanguages()) {
        QTest::newRow(qPrintable(language)) << language;
    }
}

void TextFitTest::noScreenCutsItsText()
{
    QFETCH(QString, language);
    installTranslations(language);
    for (const Stop& stop : tourOfTheGame()) {
        const Sandbox files;
        GameRig rig(files);
        visit(rig, stop);
        for (const QSize size : {QSize(800, 600), QSize(1280, 720)}) {
            rig.window.resize(size);
            QVERIFY(!rig.window.grab().isNull());
        }
    }
    cutTexts().removeDuplicates();
    QVERIFY2(cutTexts().isEmpty(), qPrintable(cutTexts().join(u'\n')));
}

void TextFitTest::noListOfLevelsCutsATitle()
{
    QFETCH(QString, language);
    installTranslations(language);
    const Sandbox files;
    GameRig rig(files);
    rig.window.resize(800, 600);
    for (const QString& path : packFilesIn(bundledPacksFolder())) {
        rig.window.openFile(path, {});
        QVERIFY(rig.shows<game::LevelScreen>());
        const auto* list = rig.window.currentScreen()->findChild<QAbstractItemView*>();
        QScrollBar& bar = *list->verticalScrollBar();
        for (int top = 0; top < bar.maximum() + list->height(); top += list->height()) {
            bar.setValue(top);
            QVERIFY(!rig.window.grab().isNull());
        }
    }
    cutTexts().removeDuplicates();
    QVERIFY2(cutTexts().isEmpty(), qPrintable(cutTexts().join(u'\n')));
}

const bool textFitAdded = addSuite<TextFitTest>("text_fit");

} // namespace chainfall::test

#include "text_fit_test.moc"
