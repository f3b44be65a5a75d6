#pragma once

#include "view/ui/interlude.h"

namespace chainfall {

/// A level's name on a band that slides in, waits and leaves.
class Ribbon : public Interlude {
    Q_OBJECT

public:
    /// In design units.
    static constexpr qreal bandHeight = 84;

    Ribbon(Clock& clock, QWidget* parent);

    void announce(const QString& caption, const QString& title);

protected:
    void paint(QPainter& painter, const QRectF& box) override;

private:
    void paintBand(QPainter& painter, const QRectF& band) const;

    QString caption_;
    QString title_;
};

} // namespace chainfall
