#include "game/daily/copy_action.h"

#include "game/daily/daily_wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

namespace chainfall::game {

Action* makeCopyAction(QWidget* owner, std::function<QString()> result)
{
    Action* copy = makeAction(owner, "copy", DailyWording::tr("Copy result"), {Qt::Key_C});
    auto* timer = new QTimer(copy);
    timer->setSingleShot(true);
    timer->callOnTimeout(copy, [copy, text = copy->text()] { copy->setText(text); });
    QObject::connect(copy, &QAction::triggered, copy, [copy, timer, result = std::move(result)] {
        QGuiApplication::clipboard()->setText(result());
        copy->setText(DailyWording::tr("Copied") + QStringLiteral(" ✓"));
        timer->start(std::chrono::seconds(2));
    });
    return copy;
}

} // namespace chainfall::game
