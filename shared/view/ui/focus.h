#pragma once

// Getting about a screen by the arrows alone.

#include <QWidget>

namespace chainfall {

bool isArrow(int key);
bool isEnter(int key);

/// The widgets within `scope` that can take the focus now.
QList<QWidget*> focusStopsIn(const QWidget& scope);

/// Gives the focus to the nearest of them in an arrow's direction. Up and down go round.
void moveFocus(QWidget& scope, int arrow);

} // namespace chainfall
