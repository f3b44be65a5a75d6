#pragma once

#include "view/ui/button.h"

namespace chainfall::game {

/// A label and a switch.
class Toggle : public Pressable {
    Q_OBJECT

public:
    Toggle(QWidget* parent, const QString& label);

protected:
    void paint(QPainter& painter, const QRectF& box) override;
};

} // namespace chainfall::game
