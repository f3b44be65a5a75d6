#pragma once

#include "view/access/announce.h"

#include <QListView>

namespace chainfall {

/// A list view that moves a screen reader's focus only while it has the keys. Qt 6.4's does so
/// whenever its current item changes, even out of sight.
template <typename List = QListView>
class QuietList : public List {
public:
    using List::List;

protected:
    /// Qt tells only of the list, and not of its current item.
    void focusInEvent(QFocusEvent* event) override
    {
        List::focusInEvent(event);
        const auto tell = [this] {
            if (this->hasFocus() && this->currentIndex().isValid()) {
                QAccessibleEvent focus(this, QAccessible::Focus);
                focus.setChild(this->currentIndex().row());
                tellScreenReader(focus);
            }
        };
        if (isScreenReaderOn()) {
            QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
        }
    }

    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override
    {
        if (this->hasFocus()) {
            List::currentChanged(current, previous);
        } else {
            // NOLINTNEXTLINE(bugprone-parent-virtual-call): the list adds nothing but that event.
            QAbstractItemView::currentChanged(current, previous);
        }
    }
};

} // namespace chainfall
