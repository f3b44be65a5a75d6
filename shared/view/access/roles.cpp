#include "view/access/roles.h"

#include "view/access/announce.h"
#include "view/access/cell_table.h"
#include "view/access/drawn_part.h"

#include <QAccessibleWidget>

namespace chainfall {
namespace {

constexpr const char* roleProperty = "accessibleRole";

class AccessiblePanel : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;

    QString text(QAccessible::Text kind) const override
    {
        const bool isValue = kind == QAccessible::Value && role() == QAccessible::ComboBox;
        const QString text = QAccessibleWidget::text(isValue ? QAccessible::Description : kind);
        const bool needsName = kind == QAccessible::Name && text.isEmpty()
                               && (widget()->focusPolicy() & Qt::TabFocus) != 0;
        return needsName ? widget()->window()->windowTitle() : text;
    }

    int childCount() const override { return QAccessibleWidget::childCount() + texts_.size(); }
    QAccessibleInterface* child(int index) const override
    {
        const int widgets = QAccessibleWidget::childCount();
        return index < widgets ? QAccessibleWidget::child(index) : texts_.at(index - widgets);
    }
    int indexOfChild(const QAccessibleInterface* child) const override
    {
        const int index = texts_.indexOf(child);
        return index < 0 ? QAccessibleWidget::indexOfChild(child)
                         : QAccessibleWidget::childCount() + index;
    }

    /// A screen that is being played holds the keys for its board.
    QAccessibleInterface* focusChild() const override
    {
        for (QObject* child : widget()->children()) {
            const auto* table = dynamic_cast<CellTable*>(child);
            if (table != nullptr && table->focusedCell()) {
                return QAccessible::queryAccessibleInterface(child)->focusChild();
            }
        }
        return QAccessibleWidget::focusChild();
    }

    void setPainted(const Transcript::Lines& lines)
    {
        if (std::exchange(lines_, lines) != lines) {
            texts_.keepLast(0);
            for (const auto& [text, box] : lines) {
                texts_.add(new DrawnText(*widget(), QAccessible::StaticText, text, box));
            }
        }
    }

private:
    Transcript::Lines lines_;
    DrawnParts texts_;
};

QAccessible::Role givenRoleOf(const QObject& object)
{
    return static_cast<QAccessible::Role>(object.property(roleProperty).toInt());
}

QAccessibleInterface* makeAccessiblePanel(const QString& /*className*/, QObject* object)
{
    auto* widget = qobject_cast<QWidget*>(object);
    return widget && givenRoleOf(*widget) != QAccessible::NoRole
               ? new AccessiblePanel(widget, givenRoleOf(*widget))
               : nullptr;
}

} // namespace

void giveRole(QWidget& widget, QAccessible::Role role)
{
    QAccessible::installFactory(makeAccessiblePanel);
    widget.setProperty(roleProperty, static_cast<int>(role));
}

void setSpokenValue(QWidget& widget, const QString& value)
{
    if (value != widget.accessibleDescription()) {
        widget.setAccessibleDescription(value);
        if (widget.hasFocus()) {
            announce(widget, value);
        }
    }
}

PaintedTexts::PaintedTexts(QWidget& widget) : widget_(widget)
{
    if (!isScreenReaderOn()) {
        return;
    }
    const QAccessible::Role role = givenRoleOf(widget);
    if (role == QAccessible::Pane || role == QAccessible::Grouping
        || role == QAccessible::Section) {
        transcript_.emplace();
    }
}

PaintedTexts::~PaintedTexts()
{
    if (!transcript_) {
        return;
    }
    QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&widget_);
    if (auto* panel = dynamic_cast<AccessiblePanel*>(accessible)) {
        panel->setPainted(transcript_->lines());
    }
}

} // namespace chainfall
