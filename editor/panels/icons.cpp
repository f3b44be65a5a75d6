#include "editor/panels/icons.h"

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

} // namespace chainfall::editor
