#pragma once

#include "view/ui/panel.h"

#include <QListView>

#include <functional>

namespace chainfall::game {

/// A scrolling grid of cards, chosen by a click, a tap, or the arrows and Enter.
/// Only the cards in sight are drawn, so a pack may be of any size.
class CardList : public QListView {
    Q_OBJECT

public:
    struct Cards {
        int count = 0;
        std::function<QString(int)> name;
        /// Paints what is on a card, in design units.
        std::function<void(QPainter&, const QRectF&, int)> paint;
    };

    CardList(Cards cards, QWidget* parent);

    /// Cards are at least as wide as `cardSize`, and widen to fill each row.
    void placeOn(const Page& page, const QRectF& box, QSizeF cardSize);
    void setCurrent(int index);
    /// Call it when the cards have changed. Those beyond the old count are the new ones.
    void setCount(int count);

signals:
    void chosen(int index);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
};

} // namespace chainfall::game
