#pragma once

// Driving windows as a user does: by mouse, touch and keys. Time passes only when a test says so.

#include "tests/support/levels.h"
#include "view/play/play_view.h"

#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>

namespace chainfall::test {

using namespace Qt::StringLiterals;

QMap<QString, std::function<QObject*()>>& suites();

template <typename Suite>
bool addSuite(const char* name)
{
    suites().insert(QLatin1String(name), [] { return new Suite; });
    return true;
}

Cell at(const char* name);

/// Ends the whole run if a rig cannot go on.
void require(bool condition, const QString& what);

/// Handles events until background work has made the condition true.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

void showAndActivate(QWidget& window);

/// The visible child with this name.
template <typename Widget = QWidget>
Widget& visible(const QWidget& parent, const char* name)
{
    const QList<Widget*> found = parent.findChildren<Widget*>(QLatin1String(name));
    const auto shown = std::find_if(found.rbegin(), found.rend(),
                                    [](const Widget* widget) { return widget->isVisible(); });
    require(shown != found.rend(), u"no visible widget is named "_s + QLatin1String(name));
    return **shown;
}

bool isShown(const QWidget& parent, const char* name);
void click(const QWidget& parent, const char* name);

/// To whichever widget has the focus.
void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1);
void type(const QString& text);
void dragMouse(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
void drop(QWidget& widget, const QMimeData& data, QPoint point);
void dropFile(QWidget& window, const QString& path);

/// Runs `open`, and each of the `answers` in turn on the modal dialogs that come up.
using Answer = std::function<void(QDialog&)>;
void withDialogs(const std::function<void()>& open, const QList<Answer>& answers);
/// Clicks a button of a message box, and keeps the box's text.
Answer choosing(QMessageBox::StandardButton button, QString* text = nullptr);
Answer naming(const QString& path);

/// A folder of the test's own.
class Sandbox {
public:
    QString path(const char* name) const { return folder_.filePath(QLatin1String(name)); }
    QString dataFolder() const { return path("data"); }
    /// Returns the file's path.
    QString write(const char* name, const QByteArray& content) const;
    /// A pack with the id "test" and these levels, which are JSON objects with commas between.
    QString writePack(const char* name, const QByteArray& levels) const;
    /// The game's settings file, with these members.
    void writeSettings(const QByteArray& members) const;

private:
    QTemporaryDir folder_;
};

QByteArray contentOf(const QString& path);

/// Hands on a play view.
class Player {
public:
    Player(PlayView& view, Clock& clock) : view_(view), clock_(clock) { }

    PlayView& view() const { return view_; }
    const Game& game() const { return view_.game(); }
    const Session& session() const { return view_.session(); }
    Cell cursor() const { return view_.pointing().cursor.value().at; }
    /// The rows, top first, with slashes between.
    QString board() const;
    QString banner() const
    {
        return view_.banner().isVisible() ? view_.banner().message().title : QString();
    }

    /// Lets the clock run until the board is at rest, and any result is shown.
    void rest() const;
    void drag(Cell from, Cell to) const;
    void touchDrag(Cell from, Cell to) const;
    void clickCell(Cell cell) const;
    void tap(Cell cell) const;
    void moveCursorTo(Cell cell) const;
    /// The next three let the board come to rest.
    void swapByKeys(Swap swap) const;
    void swapByDrag(Swap swap) const;
    void swapByTouch(Swap swap) const;
    /// Makes moves by the keys, each at its tick or, if it has none, when the board is ready.
    void playInTime(const Moves& moves) const;

private:
    QWidget* viewport() const { return view_.board().viewport(); }
    QPoint pointOf(Cell cell) const { return view_.board().centerOf(cell); }
    /// The cell with a block first.
    std::pair<Cell, Cell> endsOf(Swap swap) const;

    PlayView& view_;
    Clock& clock_;
};

QString joined(const std::vector<std::string>& rows);

} // namespace chainfall::test
