#pragma once

#include <QApplication>
#include <QWidget>

namespace chainfall {

inline void redrawAllWindows()
{
    for (QWidget* widget : QApplication::allWidgets()) {
        widget->update();
    }
}

} // namespace chainfall
