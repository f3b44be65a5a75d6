#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace chainfall::editor {

/// The current level's attacks along a line of time. Each is dragged to its tick; a double click
/// adds one, and the right button removes one. The arrows choose (up, down) and move (left, right).
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Document& document, QWidget* parent);

    std::optional<int> chosen() const;
    /// Edits the chosen attack, and keeps the attacks in time order.
    void editChosen(const QString& name, const std::function<void(Attack&)>& edit,
                    Gesture gesture = Gesture::None);
    void addAttack(int tick);
    /// Some seconds after the last one.
    void addAttack();
    void removeChosen();

    QRectF boxOf(const Attack& attack) const;
    qreal xOf(int tick) const;

signals:
    void chosenChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        Gesture gesture;
        qreal offset; ///< From the pointer to the attack's tick, in pixels.
        int span; ///< The scale holds still during a drag.
    };

    const std::vector<Attack>& attacks() const { return document_.level().attacks; }
    int span() const;
    int tickAt(qreal x) const;
    std::optional<int> attackAt(QPointF point) const;
    void choose(int index);
    void place(const QString& name, std::optional<int> replaced, const Attack& attack,
               Gesture gesture);
    void paintScale(QPainter& painter) const;

    Document& document_;
    int chosen_ = 0;
    std::optional<Drag> drag_;
    bool isFollowingPointer_ = false;
};

} // namespace chainfall::editor
