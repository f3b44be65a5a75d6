#include "tests/gui/rigs/screen_reader.h"

#include "view/access/announce.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QScrollBar>

namespace chainfall::test {
namespace {

ScreenReader*& currentReader()
{
    static ScreenReader* reader = nullptr;
    return reader;
}

/// The inner parts of Qt's own controls are spoken for by the whole.
bool isControl(const QWidget& widget)
{
    const QObject* parent = widget.parent();
    if (!widget.isVisible() || widget.focusProxy() || qobject_cast<const QScrollBar*>(&widget)
        || qobject_cast<const QAbstractSpinBox*>(parent)
        || qobject_cast<const QComboBox*>(parent)) {
        return false;
    }
    return (widget.focusPolicy() & Qt::TabFocus) != 0
           || qobject_cast<const QAbstractButton*>(&widget) != nullptr
           || qobject_cast<const QAbstractSlider*>(&widget) != nullptr;
}

bool hasNamedChildren(const QAccessibleInterface& control)
{
    for (int index = 0; index < control.childCount(); ++index) {
        const QAccessibleInterface* child = control.child(index);
        if (child == nullptr || child->text(QAccessible::Name).isEmpty()) {
            return false;
        }
    }
    return true;
}

bool hasNamedRows(const QAbstractItemModel& model)
{
    for (int row = 0; row < model.rowCount(); ++row) {
        const QModelIndex index = model.index(row, 0);
        if (index.data(Qt::AccessibleTextRole).isNull() && index.data().toString().isEmpty()) {
            return false;
        }
    }
    return true;
}

bool hasItsValue(QAccessibleInterface& control)
{
    switch (control.role()) {
    case QAccessible::ComboBox:
        return !control.text(QAccessible::Value).isEmpty() || control.state().disabled != 0;
    case QAccessible::Slider:
    case QAccessible::SpinBox:
        return control.valueInterface() != nullptr
               && control.valueInterface()->currentValue().isValid();
    case QAccessible::CheckBox:
    case QAccessible::RadioButton:
        return control.state().checkable != 0;
    case QAccessible::EditableText:
        return control.textInterface() != nullptr;
    case QAccessible::Table:
        return control.tableInterface() != nullptr
               && (qobject_cast<QAbstractItemView*>(control.object()) != nullptr
                   || hasNamedChildren(control));
    case QAccessible::List:
        return hasNamedRows(*qobject_cast<QAbstractItemView*>(control.object())->model());
    case QAccessible::PageTabList:
        return hasNamedChildren(control);
    default:
        return true;
    }
}

QString faultOf(QWidget& widget)
{
    QAccessibleInterface& control = accessibleOf(widget);
    if (control.role() == QAccessible::Client || control.role() == QAccessible::NoRole
        || control.role() == QAccessible::Border) {
        return QStringLiteral("role");
    }
    if (control.text(QAccessible::Name).isEmpty() && widget.accessibleName().isEmpty()) {
        return QStringLiteral("name");
    }
    return hasItsValue(control) ? QString() : QStringLiteral("value");
}

} // namespace

ScreenReader::ScreenReader()
{
    currentReader() = this;
    setScreenReaderStandIn(note);
}

ScreenReader::~ScreenReader()
{
    setScreenReaderStandIn(nullptr);
    currentReader() = nullptr;
}

QString ScreenReader::heard()
{
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    return std::exchange(heard_, {}).join(u' ');
}

QString ScreenReader::focus()
{
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    return focus_;
}

void ScreenReader::note(QAccessibleEvent* event)
{
    ScreenReader& reader = *currentReader();
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (event->type() == QAccessible::Announcement) {
        reader.heard_ << static_cast<QAccessibleAnnouncementEvent*>(event)->message();
    }
#endif
    const QAccessibleInterface* source = event->accessibleInterface();
    const QString name = source ? source->text(QAccessible::Name) : QString();
    if (event->type() == QAccessible::Focus) {
        reader.focus_ = name;
    } else if (event->type() == QAccessible::NameChanged) {
        reader.renamed_ << name;
    } else if (event->type() == QAccessible::ObjectShow) {
        reader.heard_ << name;
    }
}

QAccessibleInterface& accessibleOf(QWidget& widget)
{
    return *QAccessible::queryAccessibleInterface(&widget);
}

QStringList accessibilityFaultsIn(QWidget& window)
{
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (const QString fault = isControl(*widget) ? faultOf(*widget) : QString();
            !fault.isEmpty()) {
            faults << QStringLiteral("%1 '%2' in a %3 has no %4")
                          .arg(QLatin1String(widget->metaObject()->className()),
                               widget->objectName(),
                               QLatin1String(widget->parent()->metaObject()->className()), fault);
        }
    }
    return faults;
}

} // namespace chainfall::test
