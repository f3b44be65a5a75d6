#pragma once

#include "view/ui/panel.h"

#include <QLineEdit>

namespace chainfall::game {

/// One line to type in, in the game's look.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    TextField(QWidget* parent, const char* name, const QString& label, int longest);

    void placeOn(const Page& page, const QRectF& box);
};

} // namespace chainfall::game
