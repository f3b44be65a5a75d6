#pragma once

#include "game/widgets/card_grid.h"
#include "view/access/quiet_list.h"
#include "view/ui/panel.h"

#include <QListView>

#include <functional>

namespace chainfall::game {

/// A scrolling grid of cards, chosen by a click, a tap, or the arrows and Enter.
/// Only the cards in sight are drawn, so a pack may be of any size.
class CardList : public QuietList<> {
    Q_OBJECT

public:
    /// Paints the nth of something in a box, in design units.
    using Paint = std::function<void(QPainter&, const QRectF&, int)>;

    struct Cards {
        int count = 0;
        std::function<QString(int)> name;
        Paint paint; ///< What is on a card.
        Paint paintHeading = {}; ///< Of a section. That of the topmost stays in sight.
        Paint paintCorner = {}; ///< A small button at the top right of each card.
    };

    CardList(Cards cards, QWidget* parent);

    /// Cards are at least as wide as `cardSize`, and widen to fill each row.
    void placeOn(const Page& page, const QRectF& box, QSizeF cardSize);
    void setCurrent(int index);
    /// Call it when the cards have changed. Those beyond the old count are the new ones.
    /// `sectionStarts` has the first card of each section, if there are sections.
    void setCount(int count, std::vector<int> sectionStarts = {});
    /// Where a card's corner button is in the viewport.
    QRect cornerOf(int index) const;

    QRect visualRect(const QModelIndex& index) const override;
    QModelIndex indexAt(const QPoint& point) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

signals:
    void chosen(int index);
    void cornerChosen(int index);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    int horizontalOffset() const override { return 0; }
    int verticalOffset() const override;
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void arrange();
    /// The start of the next or the last section or, where there are none, a page on or back.
    int leapFrom(int card, bool isForwards) const;
    QString descriptionOf(int index) const;
    void paintCard(QPainter& painter, int index) const;
    void paintHeadings(QPainter& painter) const;

    Cards cards_;
    std::vector<int> sectionStarts_;
    CardGrid::Metrics metrics_;
    CardGrid grid_;
    QPoint pointer_{-1, -1};
};

} // namespace chainfall::game
