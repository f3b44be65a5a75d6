#include "tests/gui/rigs/driving.h"

#include <QAbstractButton>
#include <QDir>
#include <QLineEdit>
#include <QMimeData>
#include <QTimer>

#ifdef __SANITIZE_ADDRESS__
/// Qt 6.4 never frees the 16 bytes of a scroller's recogniser that has seen no touch.
extern "C" const char* __lsan_default_suppressions()
{
    return "leak:QScroller::grabGesture\n";
}
#endif

namespace chainfall::test {
namespace {

QPointingDevice* touchScreen()
{
    static QPointingDevice* const device = QTest::createTouchDevice();
    return device;
}

QWidget* focused()
{
    require(QApplication::activeWindow() != nullptr, u"no window is active"_s);
    return QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
}

} // namespace

QMap<QString, std::function<QObject*()>>& suites()
{
    static QMap<QString, std::function<QObject*()>> all;
    return all;
}

Cell at(const char* name)
{
    return cellNamed(name).value();
}

void require(bool condition, const QString& what)
{
    if (!condition) {
        qFatal("%s", qPrintable(what));
    }
}

bool eventually(const std::function<bool()>& condition)
{
    QTimer watchdog; // Only so that a broken test ends.
    watchdog.setSingleShot(true);
    watchdog.start(std::chrono::seconds(60));
    QTimer heartbeat; // On Windows, handling a posted event does not end the wait for more.
    heartbeat.start(std::chrono::milliseconds(10));
    while (!condition() && watchdog.isActive()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return condition();
}

void showAndActivate(QWidget& window)
{
    window.show();
    window.activateWindow();
    require(eventually([&] { return window.isActiveWindow(); }),
            u"the window does not become active"_s);
    QCoreApplication::processEvents();
}

bool isShown(const QWidget& parent, const char* name)
{
    return std::ranges::any_of(parent.findChildren<QWidget*>(QLatin1String(name)),
                               &QWidget::isVisible);
}

void click(const QWidget& parent, const char* name)
{
    QCoreApplication::processEvents();
    QWidget& button = visible<QAbstractButton>(parent, name);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {10, button.height() / 2});
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers, int times)
{
    for (int count = 0; count < times; ++count) {
        QTest::keyClick(focused(), key, modifiers);
    }
}

void type(const QString& text)
{
    QTest::keyClicks(focused(), text);
}

void dragMouse(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button)
{
    QTest::mousePress(&widget, button, {}, from);
    QTest::mouseMove(&widget, (from + to) / 2);
    QTest::mouseMove(&widget, to);
    QTest::mouseRelease(&widget, button, {}, to);
}

void drop(QWidget& widget, const QMimeData& data, QPoint point)
{
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDragMoveEvent move(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &release}) {
        QCoreApplication::sendEvent(&widget, event);
    }
    QCoreApplication::processEvents();
}

void dropFile(QWidget& window, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    drop(window, data, window.rect().center());
}

void withDialogs(const std::function<void()>& open, const QList<Answer>& answers)
{
    QWidget* window = QApplication::activeWindow();
    const QWidget* outerDialog = QApplication::activeModalWidget();
    qsizetype answered = 0;
    QTimer watcher;
    QObject::connect(&watcher, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog && dialog != outerDialog) {
            require(answered < answers.size(),
                    u"an unexpected dialog came up: "_s + dialog->windowTitle());
            watcher.stop();
            showAndActivate(*dialog);
            answers[answered++](*dialog);
            watcher.start();
        }
    });
    watcher.start(0);
    open();
    QCoreApplication::sendPostedEvents();
    require(answered == answers.size(), u"a dialog did not come up"_s);
    if (window && window->isVisible()) {
        showAndActivate(*window);
    }
}

Answer choosing(QMessageBox::StandardButton button, QString* text)
{
    return [button, text](QDialog& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        require(box.textFormat() == Qt::PlainText, u"a message box would show markup"_s);
        if (text) {
            *text = box.text();
        }
        QTest::mouseClick(box.button(button), Qt::LeftButton);
    };
}

Answer naming(const QString& path)
{
    return [path](QDialog& dialog) {
        auto& name = visible<QLineEdit>(dialog, "fileNameEdit");
        name.setText(path);
        QTest::keyClick(&name, Qt::Key_Return);
    };
}

QString Sandbox::write(const char* name, const QByteArray& content) const
{
    QFile file(path(name));
    QDir().mkpath(QFileInfo(file).path());
    require(file.open(QIODevice::WriteOnly) && file.write(content) == content.size(),
            file.errorString());
    return path(name);
}

QString Sandbox::writePack(const char* name, const QByteArray& levels) const
{
    return write(
        name,
        R"({"format": "chainfall-pack", "version": 1, "id": "test", "title": "Test", "levels": [)"
            + levels + "]}");
}

void Sandbox::writeSettings(const QByteArray& members) const
{
    write("data/settings.json",
          R"({"format": "chainfall-settings", "version": 1, )" + members + '}');
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString joined(const std::vector<std::string>& rows)
{
    QStringList texts;
    std::ranges::transform(rows, std::back_inserter(texts), QString::fromStdString);
    return texts.join(u'/');
}

QString Player::board() const
{
    return joined(view_.session().shown().picture());
}

void Player::rest() const
{
    constexpr int longest = 60 * ticksPerSecond;
    constexpr int quietTicks = 3;
    for (int tick = 0, quiet = 0; tick < longest && quiet < quietTicks; ++tick) {
        clock_.advance(1);
        const bool isAtRest = game().isOver() ? view_.banner().isVisible() : game().ready();
        quiet = isAtRest && !view_.session().isDemonstrating() && !view_.pointing().lift ? quiet + 1
                                                                                         : 0;
    }
}

void Player::drag(Cell from, Cell to) const
{
    dragMouse(*viewport(), pointOf(from), pointOf(to));
}

void Player::touchDrag(Cell from, Cell to) const
{
    QTest::touchEvent(viewport(), touchScreen()).press(0, pointOf(from), viewport());
    QTest::touchEvent(viewport(), touchScreen()).move(0, pointOf(to), viewport());
    QTest::touchEvent(viewport(), touchScreen()).release(0, pointOf(to), viewport());
}

void Player::clickCell(Cell cell) const
{
    QTest::mouseClick(viewport(), Qt::LeftButton, {}, pointOf(cell));
}

void Player::tap(Cell cell) const
{
    touchDrag(cell, cell);
}

void Player::moveCursorTo(Cell cell) const
{
    press(Qt::Key_Left, {}, playAreaOf(game().level()).width);
    press(Qt::Key_Down, {}, playAreaOf(game().level()).height);
    press(Qt::Key_Right, {}, cell.column);
    press(Qt::Key_Up, {}, cell.row);
}

void Player::swapByKeys(Swap swap) const
{
    pressKeysFor(swap);
    rest();
}

void Player::pressKeysFor(Swap swap) const
{
    const auto [from, to] =
        game().level().rules == RuleSet::Stack ? std::pair(swap.first, swap.second) : endsOf(swap);
    moveCursorTo(from);
    press(Qt::Key_Space);
    if (game().level().rules == RuleSet::Cascade) {
        const Qt::Key sideways = to == from.right() ? Qt::Key_Right : Qt::Key_Left;
        press(swap.isSideways() ? sideways : Qt::Key_Up);
    }
}

void Player::swapByDrag(Swap swap) const
{
    drag(endsOf(swap).first, endsOf(swap).second);
    rest();
}

void Player::swapByTouch(Swap swap) const
{
    touchDrag(endsOf(swap).first, endsOf(swap).second);
    rest();
}

void Player::playInTime(const Moves& moves) const
{
    if (view_.isHeld()) {
        press(Qt::Key_F1); // Any key that does nothing else.
    }
    clock_.advance(game().countdown());
    int ticksNotRun = 0; // A board at rest and off the clock lets no ticks pass.
    for (const Move& move : moves) {
        if (move.tick) {
            const int before = *move.tick - 1 - ticksNotRun;
            if (game().waitsForInput() && before > 0) {
                press(Qt::Key_Down); // Starts the level.
            }
            clock_.advance(before - game().tick());
            ticksNotRun += before - game().tick();
        }
        while (!move.tick && !game().ready() && !game().isOver()) {
            clock_.advance(1);
        }
        if (move.swap) {
            pressKeysFor(*move.swap);
        } else {
            press(Qt::Key_X);
        }
        clock_.advance(1);
    }
}

std::pair<Cell, Cell> Player::endsOf(Swap swap) const
{
    return game().blockAt(swap.first) == Color::None ? std::pair(swap.second, swap.first)
                                                     : std::pair(swap.first, swap.second);
}

} // namespace chainfall::test
