#pragma once

// What a screen reader makes of the widgets that paint themselves.

#include "view/art/text.h"

#include <QAccessible>
#include <QWidget>

namespace chainfall {

/// Call it first thing in the constructor. As a `ComboBox`, the widget has its accessible
/// description for its value. As a `Pane`, a `Grouping` or a `Section`, it has the texts that it
/// paints for children.
void giveRole(QWidget& widget, QAccessible::Role role);

/// Sets the value of such a `ComboBox`, and has a change said if the widget has the focus.
void setSpokenValue(QWidget& widget, const QString& value);

/// For the length of a paint event: keeps the texts that are drawn, for a screen reader to find.
class PaintedTexts {
public:
    explicit PaintedTexts(QWidget& widget);
    ~PaintedTexts();
    Q_DISABLE_COPY_MOVE(PaintedTexts)

private:
    QWidget& widget_;
    std::optional<Transcript> transcript_;
};

} // namespace chainfall
