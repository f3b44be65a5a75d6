#pragma once

#include "editor/document/document.h"
#include "editor/edits/attack_edits.h"

#include <QWidget>

namespace chainfall::editor {

/// The current level's attacks along a line of time. They are selected as files are, and dragged to
/// their ticks; a double click adds one, and the right button removes. The arrows choose (up, down)
/// and move (left, right).
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Document& document, QWidget* parent);

    /// The one of the selected attacks that the fields show.
    std::optional<int> chosen() const;
    const AttackPositions& selected() const { return selected_; }

    /// These work on all that are selected, and keep the attacks in time order.
    void editChosen(const QString& name, const std::function<void(Attack&)>& edit,
                    Gesture gesture = Gesture::None);
    void moveChosenTo(int tick, Gesture gesture = Gesture::None);
    void repeatChosen();
    void removeChosen();

    void addAttack(int tick);
    /// Some seconds after the last one.
    void addAttack();

    QRectF boxOf(const Attack& attack) const;
    qreal xOf(int tick) const;

signals:
    void chosenChanged();

protected:
    bool event(QEvent* event) override;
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
    QString chosenText() const;
    int span() const;
    int tickAt(qreal x) const;
    std::optional<int> attackAt(QPointF point) const;
    void select(AttackPositions positions);
    void choose(int index, bool adds);
    void selectBetween(qreal left, qreal right);
    void apply(const QString& name, const std::function<AttackPositions(Level&)>& change,
               Gesture gesture = Gesture::None);
    /// Empty unless the key is one of the window's that means something else here.
    std::function<void()> commandFor(const QKeyEvent& key);
    void paintScale(QPainter& painter) const;
    void paintAttack(QPainter& painter, const Attack& attack, bool isSelected) const;

    Document& document_;
    AttackPositions selected_; ///< The chosen one is the last. Only empty without attacks.
    std::optional<Drag> drag_;
    std::optional<QLineF> band_; ///< From the press to the pointer.
    bool isClick_ = false; ///< The drag has not moved, and so selects its attack alone.
    bool isFollowingPointer_ = false;
};

} // namespace chainfall::editor
