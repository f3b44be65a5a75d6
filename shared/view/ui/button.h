#pragma once

#include "view/ui/action.h"
#include "view/ui/panel.h"

#include <QAbstractButton>

namespace chainfall {

/// Anything in the game's look that is pressed: by a click, Space or Enter.
/// It leaves the arrows to its parent.
class Pressable : public Painted<QAbstractButton> {
    Q_OBJECT

public:
    explicit Pressable(QWidget* parent);

protected:
    /// The card, lit as the pointer and the focus ask. A valid `fill` takes the place of its
    /// colour.
    void paintFace(QPainter& painter, const QRectF& box, const QColor& fill = {}) const;
    void keyPressEvent(QKeyEvent* event) override;
};

/// Shows an action's text and key, and takes its object name.
class Button : public Pressable {
    Q_OBJECT

public:
    /// A quiet one has a card only under the pointer.
    enum class Look { Plain, Primary, Quiet };

    Button(QAction* action, QWidget* parent, Look look = Look::Plain);

    /// By default, a text with a key beside it stands on the left.
    void centerText() { isCentered_ = true; }
    /// A second, smaller line. It needs a button that is 50 units high or more.
    void setDetail(const QString& detail);
    /// The key or gamepad button that it shows.
    QString prompt() const;

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    void followAction();

    QAction* action_;
    Look look_;
    bool isCentered_ = false;
};

} // namespace chainfall
