#pragma once

#include "editor/proof/prover.h"

#include <QWidget>

namespace chainfall::editor {

/// The estimated difficulty of each level, in the pack's order, over a band for each section.
class DifficultyCurve : public QWidget {
    Q_OBJECT

public:
    DifficultyCurve(const Document& document, const Prover& prover, QWidget* parent);

    void setMarked(std::optional<int> level);
    qreal xOf(int level) const;

signals:
    void picked(int level);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    qreal yOf(qreal difficulty) const;
    void paintSections(QPainter& painter) const;
    void paintScale(QPainter& painter) const;
    QPolygonF points() const;

    const Document& document_;
    const Prover& prover_;
    std::optional<int> marked_;
};

} // namespace chainfall::editor
