#pragma once

#include <QAccessible>

class QWidget;

namespace chainfall {

/// Whether the system has switched accessibility on. While it has not, nothing is put into words.
bool isScreenReaderOn();

void tellScreenReader(QAccessibleEvent& event);

/// Lets a test be the screen reader, which Qt has no public way to switch on. Null ends that.
void setScreenReaderStandIn(QAccessible::UpdateHandler standIn);

/// Has a screen reader say a text, wherever the focus is. All that is announced before the event
/// loop next runs is said as one, and after any change of focus.
void announce(const QWidget& source, const QString& text);

} // namespace chainfall
