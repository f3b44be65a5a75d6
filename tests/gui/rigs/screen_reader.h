#pragma once

#include <QAccessible>
#include <QStringList>

class QWidget;

namespace chainfall::test {

/// Stands in for a screen reader while it lives.
class ScreenReader {
public:
    ScreenReader();
    ~ScreenReader();
    Q_DISABLE_COPY_MOVE(ScreenReader)

    /// All that was announced since it was last asked.
    QString heard();
    /// The name of the cell or the card that was last said to have the focus.
    QString focus();
    /// The new names of the cells that were said to have changed, since it was last asked.
    QStringList renamed() { return std::exchange(renamed_, {}); }

private:
    static void note(QAccessibleEvent* event);

    QStringList heard_;
    QStringList renamed_;
    QString focus_;
};

QAccessibleInterface& accessibleOf(QWidget& widget);

/// What a screen reader would miss in the visible controls of a window: a role, a name or a value.
QStringList accessibilityFaultsIn(QWidget& window);

} // namespace chainfall::test
