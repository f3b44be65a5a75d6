#pragma once

// Text drawn here is always plain, whatever it holds.

#include "view/art/theme.h"

#include <QFont>
#include <QPainter>

namespace chainfall {

struct TextStyle {
    int size = 18;
    QFont::Weight weight = QFont::Medium;
    QColor color = theme().text;
    Qt::Alignment align = Qt::AlignLeft | Qt::AlignVCenter;
    bool smallCapitals = false;

    /// The small spaced capitals that head a card.
    static TextStyle caption(Qt::Alignment align = Qt::AlignLeft | Qt::AlignVCenter);
    QFont font() const;
};

/// How much larger than usual small text is, as the options have it.
qreal textScale();

/// While one lives, text has its usual size whatever the options say: for what is made for others.
class UsualTextSize {
public:
    UsualTextSize();
    ~UsualTextSize();
    Q_DISABLE_COPY_MOVE(UsualTextSize)
};

/// While one lives, it lists each text that is drawn, with its box in the device's pixels.
class Transcript {
public:
    using Lines = QList<std::pair<QString, QRect>>;

    Transcript();
    ~Transcript();
    Q_DISABLE_COPY_MOVE(Transcript)

    const Lines& lines() const { return lines_; }

private:
    Lines lines_;
    Lines* outer_;
};

// With large text, each of the following begins at a larger size, and shrinks as far as ever.

/// One line. It shrinks by up to a third to fit, and only then is cut short.
void drawLine(QPainter& painter, const QRectF& box, const QString& text, TextStyle style);

/// Wrapped lines. They shrink to fit the box, down to two thirds of their size.
void drawWrapped(QPainter& painter, const QRectF& box, const QString& text, TextStyle style);
/// A caption on the left of a line, in whatever room its value leaves on the right.
void drawFigure(QPainter& painter, const QRectF& line, const QString& name, const QString& value,
                const QColor& color);

qreal wrappedHeight(const QString& text, qreal width, const TextStyle& style);
qreal lineWidth(const QString& text, const TextStyle& style);

} // namespace chainfall
