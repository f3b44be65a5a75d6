#pragma once

#include "formats/sharing/share_code.h"

#include <QImage>
#include <QPainter>

namespace chainfall {

/// A level as it is handed on: as a code, or as a picture with that code inside.
struct Card {
    static constexpr QSizeF size{1200, 675};

    Level level;
    std::string author = {};
    WithSolution solution = WithSolution::No;

    std::optional<QString> code() const { return writeShareCode(level, author, solution); }
    QString title() const;
    /// A name for its file, with no folder in it.
    QString fileName() const;

    /// In the theme in force. The box has the proportions of `size`.
    void paint(QPainter& painter, const QRectF& box) const;
    QImage image() const;
    QByteArray png() const;
};

} // namespace chainfall
