#pragma once

#include "editor/proof/prover.h"

#include <QWidget>

namespace chainfall::editor {

/// Up to two levels side by side. If they differ in a few cells only, those are marked.
class Comparison : public QWidget {
    Q_OBJECT

public:
    Comparison(const Document& document, const Prover& prover, QWidget* parent);

    void setLevels(std::vector<int> positions);
    const std::vector<int>& levels() const { return levels_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    CellSet differences() const;
    QString textOf(int position) const;
    void paintLevel(QPainter& painter, const QRect& box, int position) const;

    const Document& document_;
    const Prover& prover_;
    std::vector<int> levels_;
};

} // namespace chainfall::editor
