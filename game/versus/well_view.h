#pragma once

#include "model/versus.h"
#include "view/board/board_view.h"
#include "view/board/presenter.h"
#include "view/ui/panel.h"

namespace chainfall::game {

/// `side` is 0 for the left well.
QColor colorOfSide(int side);

/// One player's board in a match or a replay, under their name, score and incoming garbage.
class WellView : public Panel {
    Q_OBJECT

public:
    using Heard = Presenter::Heard;
    /// A well without a name shows only its board.
    struct Label {
        QString name;
        QString footer = {};
        std::optional<int> wins = {};
    };

    WellView(int side, Game game, QWidget* parent);

    BoardView& board() { return board_; }
    const Game& shown() const { return presenter_.game(); }
    const Effects& effects() const { return presenter_.effects(); }
    const Pointing& pointing() const { return presenter_.pointing(); }

    void setLabel(const Label& label);
    void setHeard(Heard heard) { presenter_.setHeard(heard); }
    /// From the next jump on, it is heard on its own side.
    void panAside() { presenter_.setPan(side_ == 0 ? -0.5F : 0.5F); }
    /// Shows the game one tick on, or the same game with its effects one tick older.
    void advance(const Game& game, const Events& events);
    /// Shows another position, into which no effect carries over.
    void jumpTo(const Game& game);
    void setIncoming(std::span<const stack::IncomingSlab> slabs);
    void setPointing(const Pointing& pointing) { presenter_.setPointing(pointing); }
    void setConcealed(bool concealed) { presenter_.setConcealed(concealed); }
    void celebrate() { presenter_.celebrate(); }
    /// `fraction` is how much of the next tick has passed.
    void redraw(qreal fraction);

    /// In design units.
    qreal widthFor(qreal height) const;
    void placeOn(const Page& page, const QRectF& box);

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    void updatePart(const QRectF& box);
    QRectF scoreBox() const;
    qreal headerHeight() const;
    qreal footerHeight() const;
    void paintName(QPainter& painter, QRectF line) const;

    int side_;
    Presenter presenter_;
    int score_; ///< It stays as it was at the end, while the last blocks pop.
    Label label_;
    std::optional<std::vector<stack::IncomingSlab>> incoming_; ///< Only in a match.
    BoardView board_;
};

} // namespace chainfall::game
