#include "view/access/announce.h"

#include "view/access/drawn_part.h"
#include "view/speech/speech.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace chainfall {
namespace {

QAccessible::UpdateHandler readerStandIn = nullptr;

/// An unseen child of a window, which holds what is about to be said and what was said last.
class Announcer : public QWidget {
public:
    static Announcer& of(QWidget& window)
    {
        auto* found = window.findChild<QWidget*>(name(), Qt::FindDirectChildrenOnly);
        return found ? *static_cast<Announcer*>(found) : *new Announcer(window);
    }

    const DrawnParts& said() const { return said_; }

    void add(const QString& text)
    {
        if (waiting_.isEmpty()) {
            QMetaObject::invokeMethod(
                this, [this] { say(sentences(std::exchange(waiting_, {}))); },
                Qt::QueuedConnection);
        }
        if (!waiting_.contains(text)) {
            waiting_ << text;
        }
    }

private:
    explicit Announcer(QWidget& window);

    static QString name() { return QStringLiteral("announcer"); }
    void say(const QString& text);

    QStringList waiting_;
    DrawnParts said_;
};

class AccessibleAnnouncer : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;

    int childCount() const override { return said().size(); }
    QAccessibleInterface* child(int index) const override { return said().at(index); }
    int indexOfChild(const QAccessibleInterface* child) const override
    {
        return said().indexOf(child);
    }

private:
    const DrawnParts& said() const { return static_cast<Announcer*>(widget())->said(); }
};

Announcer::Announcer(QWidget& window) : QWidget(&window)
{
    QAccessible::installFactory([](const QString&, QObject* object) -> QAccessibleInterface* {
        auto* announcer = dynamic_cast<Announcer*>(object);
        return announcer ? new AccessibleAnnouncer(announcer) : nullptr;
    });
    setObjectName(name());
    hide();
}

void Announcer::say(const QString& text)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent announcement(window(), text);
    tellScreenReader(announcement);
#else
    // Orca says a notification that appears, and on Windows Qt makes one of a new text value.
    // Each is an object of its own, since a reader asks for its text only later.
    constexpr int kept = 16;
    said_.add(new DrawnText(*this, QAccessible::Notification, text, {}));
    said_.keepLast(kept);
    QAccessibleInterface* note = said_.at(said_.size() - 1);
    QAccessibleEvent shown(note, QAccessible::ObjectShow);
    tellScreenReader(shown);
    QAccessibleValueChangeEvent value(note, text);
    tellScreenReader(value);
#endif
}

} // namespace

bool isScreenReaderOn()
{
    return readerStandIn != nullptr || QAccessible::isActive();
}

void tellScreenReader(QAccessibleEvent& event)
{
    (readerStandIn ? readerStandIn : QAccessible::updateAccessibility)(&event);
}

void setScreenReaderStandIn(QAccessible::UpdateHandler standIn)
{
    readerStandIn = standIn;
}

void announce(const QWidget& source, const QString& text)
{
    if (isScreenReaderOn() && !text.isEmpty()) {
        Announcer::of(*source.window()).add(text);
    }
}

} // namespace chainfall
