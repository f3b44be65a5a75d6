#pragma once

#include "editor/proof/prover.h"
#include "view/access/quiet_list.h"

#include <QListView>

namespace chainfall::editor {

/// The problems of the whole pack, as far as the prover has come.
class ProblemList : public QuietList<> {
    Q_OBJECT

public:
    ProblemList(const Document& document, const Prover& prover, QWidget* parent);

    /// Some levels have no verdict yet, so more problems may come.
    bool isChecking() const { return unjudged_ > 0; }
    QSize sizeHint() const override { return {300, 110}; }

signals:
    void jumpWanted(int level, std::optional<chainfall::Cell> cell);
    void countChanged(int count);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int unjudged_ = 0;
};

} // namespace chainfall::editor
