#pragma once

#include "view/ui/button.h"
#include "view/ui/panel.h"

namespace chainfall {

/// A line of a table of results.
struct Figure {
    QString name;
    QString value;
};

/// What a banner says. All of it is plain text.
struct Message {
    enum class Tone { Neutral, Good, Bad };

    QString title;
    QString text = {};
    Tone tone = Tone::Neutral;
    QList<QAction*> choices = {}; ///< The first has the focus.
    bool starred = false;
    QList<Figure> figures = {};
};

/// All of it but the choices, as a screen reader says it.
QString textOf(const Message& message);

/// A card with a message and buttons, which lies over a screen.
class Banner : public Panel {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent);

    /// It takes the focus, unless that is outside its parent, as it is under a notice.
    /// A new wording of the message on show, with the same choices, leaves the focus alone.
    void present(const Message& message);
    void focusFirstChoice();
    const Message& message() const { return message_; }

    /// In design units.
    qreal heightFor(qreal width) const;
    void placeOn(const Page& page, const QRectF& box);

protected:
    void paint(QPainter& painter, const QRectF& box) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void makeButtons();
    qreal buttonsHeight() const;
    qreal figuresHeight() const;
    void paintFigures(QPainter& painter, const QRectF& table) const;

    Message message_;
    QList<Button*> buttons_;
};

} // namespace chainfall
