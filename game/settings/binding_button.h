#pragma once

#include "view/ui/button.h"

namespace chainfall::game {

/// Shows what a slot is bound to. Once pressed, it listens for another key or button.
class BindingButton : public Pressable {
    Q_OBJECT

public:
    BindingButton(Slot slot, QWidget* parent);

    Slot slot() const { return slot_; }
    bool isListening() const { return listening_; }

signals:
    /// A `Qt::Key` or a `PadButton`, which may be one that cannot be bound.
    void heard(int code);
    void cleared();
    void listeningChanged();

protected:
    void paint(QPainter& painter, const QRectF& box) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString invitation() const;
    void setListening(bool listening);
    void hear(Slot::Device device, int code, bool cancels);

    Slot slot_;
    bool listening_ = false;
};

/// Such as "Swap (player 1)".
QString describe(Slot slot);

} // namespace chainfall::game
