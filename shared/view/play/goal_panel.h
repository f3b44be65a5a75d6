#pragma once

#include "model/game.h"
#include "view/play/key_legend.h"
#include "view/ui/panel.h"

namespace chainfall {

/// What stands beside the board and does not come from the game.
struct Heading {
    QString caption = {}; ///< Such as the pack and the level's place in it.
    QString title = {};
    QString aim = {}; ///< Shown in place of the goal's parts if there are none.
};

/// The level's name, its goal with ticks for the parts that hold, and a note.
class GoalPanel : public Panel {
    Q_OBJECT

public:
    explicit GoalPanel(QWidget* parent = nullptr) : Panel(parent)
    {
        giveRole(*this, QAccessible::Note);
    }

    void setHeading(const Heading& heading);
    const Heading& heading() const { return heading_; }
    void follow(const Game& game);
    /// A note under the level's own hint text, until it is set empty.
    void setNote(const QString& note);
    QString note() const { return note_.isEmpty() ? levelHint_ : note_; }
    /// What earns the level's star, if that is to be said.
    void setStarText(const QString& text);
    const QString& starText() const { return starText_; }
    /// What the title, the goal and the level's own hint text need, when compact.
    qreal compactHeight(qreal width) const;
    /// Where room is short, the keys are left out, and a note may stand in for the goal.
    void setCompact(bool compact) { compact_ = compact; }

signals:
    void noteChanged(const QString& note);

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    int goalLines() const;
    static qreal noteHeight(const QString& text, qreal width);
    qreal paintGoal(QPainter& painter, const QRectF& room) const;
    static void paintPart(QPainter& painter, const QRectF& line, const GoalPart& part);
    static qreal paintNote(QPainter& painter, const QRectF& room, const QString& text,
                           const QColor& color);
    void describe();

    Heading heading_;
    std::vector<GoalPart> parts_;
    bool isNewLevel_ = true;
    bool oneChain_ = false;
    QString levelHint_;
    KeyLegend legend_;
    QString note_;
    QString starText_;
    bool compact_ = false;
};

} // namespace chainfall
