#include "editor/actions/make_action.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace chainfall::editor {

QIcon iconNamed(const char* name)
{
    QSvgRenderer drawing(QStringLiteral(":/art/icons/%1.svg").arg(QLatin1String(name)));
    QIcon icon;
    for (const int side : {16, 20, 32, 40, 64}) {
        for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Disabled}) {
            QPixmap picture(side, side);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            drawing.render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(),
                             QGuiApplication::palette().color(
                                 mode == QIcon::Normal ? QPalette::Active : QPalette::Disabled,
                                 QPalette::ButtonText));
            painter.end();
            icon.addPixmap(picture, mode);
        }
    }
    return icon;
}

QAction* newAction(QObject* owner, const ActionSpec& spec, const std::function<void()>& act)
{
    auto* action = new QAction(spec.text, owner);
    action->setObjectName(QLatin1String(spec.name));
    action->setShortcuts(spec.keys);
    if (spec.icon) {
        action->setIcon(iconNamed(spec.icon));
    }
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    const QString title =
        key.isEmpty() ? action->iconText() : QStringLiteral("%1 (%2)").arg(action->iconText(), key);
    action->setToolTip((title + u'\n' + spec.help).trimmed());
    action->setStatusTip(spec.help);
    QObject::connect(action, &QAction::triggered, owner, act);
    return action;
}

QAction* addTo(QMenu& menu, const ActionSpec& spec, const std::function<void()>& act)
{
    QAction* action = newAction(&menu, spec, act);
    menu.addAction(action);
    return action;
}

void addIconOnly(QToolBar& toolBar, QAction* action)
{
    action->setPriority(QAction::LowPriority);
    toolBar.addAction(action);
}

} // namespace chainfall::editor
