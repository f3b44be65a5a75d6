#pragma once

#include "view/ui/panel.h"

namespace chainfall::game {

/// A label and one of a few options, stepped through by the left and right keys or by a click.
class Chooser : public Panel {
    Q_OBJECT

public:
    Chooser(QWidget* parent, const QString& name, const QString& label, QStringList options,
            int current);

    int current() const { return current_; }
    /// It does not signal.
    void setCurrent(int option);

signals:
    void changed();

protected:
    void paint(QPainter& painter, const QRectF& box) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void step(int by);

    QStringList options_;
    int current_;
};

/// Chooses from tempo 1, which is option 0.
Chooser* makeTempoChooser(QWidget* parent, const QString& name, int tempo);

} // namespace chainfall::game
