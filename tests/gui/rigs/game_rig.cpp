#include "tests/gui/rigs/game_rig.h"

#include <QDir>
#include <QListView>

namespace chainfall::test {

GameRig::GameRig(const Sandbox& sandbox)
    : files(sandbox)
    , window(
          clock, sandbox.dataFolder(),
          [this](const QString& program, const QStringList& arguments) {
              launched = QStringList(program) + arguments;
              return true;
          },
          &network)
{
    showAndActivate(window);
}

Player GameRig::play(const QByteArray& levels)
{
    window.openFile(files.writePack("pack.json", levels), u"1"_s);
    require(notice().isEmpty(), notice());
    return player();
}

Player GameRig::player()
{
    QCoreApplication::processEvents();
    require(shows<PlayView>(), u"no level is being played"_s);
    return {*qobject_cast<PlayView*>(window.currentScreen()), clock};
}

QString GameRig::notice() const
{
    return window.notice().isVisible() ? window.notice().message().text : QString();
}

void GameRig::choose(const char* chooser, const QString& option) const
{
    QCoreApplication::processEvents();
    for (int clicks = 0; !visible(window, chooser).accessibleDescription().startsWith(option);
         ++clicks) {
        QWidget& widget = visible(window, chooser); // A new language makes a new screen.
        require(clicks < ranges::tempo.high, u"there is no option "_s + option);
        QTest::mouseClick(&widget, Qt::LeftButton, {}, {widget.width() - 10, widget.height() / 2});
    }
}

void GameRig::rebind(const QString& slot, Qt::Key key) const
{
    if (isShown(window, "bindings")) {
        click(window, "bindings");
    }
    const QList<QAbstractButton*> buttons =
        window.currentScreen()->findChildren<QAbstractButton*>();
    const auto button = std::ranges::find(buttons, slot, &QWidget::accessibleName);
    require(button != buttons.end(), u"there is no slot "_s + slot);
    QTest::mouseClick(*button, Qt::LeftButton);
    press(key);
}

game::VersusView& GameRig::startMatch(const QString& left, const QString& right)
{
    click(window, "versus");
    choose("left.device", left);
    choose("right.device", right);
    click(window, "start");
    auto& view = screen<game::VersusView>();
    clock.advance(Game::countdownTicks);
    return view;
}

void GameRig::runUntil(const Banner& banner)
{
    for (int tick = 0; banner.isHidden(); ++tick) {
        require(tick < 3600 * ticksPerSecond, u"the game does not end"_s);
        clock.advance(1);
    }
}

QStringList GameRig::replayFiles() const
{
    const QDir folder(files.path("data/replays"));
    QStringList paths;
    for (const QString& name : folder.entryList(QDir::Files)) {
        paths << folder.filePath(name);
    }
    return paths;
}

QStringList GameRig::cards() const
{
    const QAbstractItemModel* model = window.currentScreen()->findChild<QListView*>()->model();
    QStringList names;
    for (int row = 0; row < model->rowCount(); ++row) {
        names << model->index(row, 0).data(Qt::AccessibleTextRole).toString();
    }
    return names;
}

void GameRig::clickCard(int index) const
{
    QCoreApplication::processEvents();
    auto* list = window.currentScreen()->findChild<QListView*>();
    const QModelIndex card = list->model()->index(index, 0);
    list->scrollTo(card);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(card).center());
}

game::Mark GameRig::storedMark(const char* level, const char* pack) const
{
    game::Progress progress(files.dataFolder());
    progress.load();
    return progress.markOf({QLatin1String(pack), QLatin1String(level)});
}

} // namespace chainfall::test
