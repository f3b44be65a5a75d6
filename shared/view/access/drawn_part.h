#pragma once

#include <QAccessibleInterface>
#include <QPointer>
#include <QWidget>

namespace chainfall {

/// To a screen reader, a child of a widget that is no widget itself.
class DrawnPart : public QAccessibleInterface {
public:
    explicit DrawnPart(QWidget& owner) : owner_(&owner) { }
    ~DrawnPart() override = default;

    bool isValid() const override { return !owner_.isNull(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override;
    QAccessibleInterface* parent() const override;
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override { }

protected:
    QWidget& owner() const { return *owner_; }
    /// From the owner's pixels to the screen's.
    QRect onScreen(const QRect& box) const;

private:
    QPointer<QWidget> owner_;
};

/// A text that never changes.
class DrawnText : public DrawnPart {
public:
    DrawnText(QWidget& owner, QAccessible::Role role, QString text, const QRect& box);

    QString text(QAccessible::Text kind) const override;
    QRect rect() const override { return onScreen(box_); }
    QAccessible::Role role() const override { return role_; }
    QAccessible::State state() const override;

private:
    QAccessible::Role role_;
    QString text_;
    QRect box_;
};

/// Owns parts, which Qt knows by their ids.
class DrawnParts {
public:
    DrawnParts() = default;
    ~DrawnParts() { keepLast(0); }
    Q_DISABLE_COPY_MOVE(DrawnParts)

    int size() const { return static_cast<int>(ids_.size()); }
    /// Null beyond either end.
    QAccessibleInterface* at(int index) const;
    int indexOf(const QAccessibleInterface* part) const;

    void add(DrawnPart* part);
    void keepLast(int count);

private:
    QList<QAccessible::Id> ids_;
};

} // namespace chainfall
