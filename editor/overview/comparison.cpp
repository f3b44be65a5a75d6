#include "editor/overview/comparison.h"

#include "editor/proof/card.h"
#include "editor/proof/verdict_text.h"
#include "solver/design/cells.h"
#include "view/access/roles.h"
#include "view/art/preview.h"
#include "view/wording.h"

namespace chainfall::editor {

Comparison::Comparison(const Document& document, const Prover& prover, QWidget* parent)
    : QWidget(parent)
    , document_(document)
    , prover_(prover)
{
    setObjectName(QStringLiteral("comparison"));
    giveRole(*this, QAccessible::Chart);
    setAccessibleName(tr("Two levels side by side"));
    setMinimumWidth(260);
    connect(&prover, &Prover::learned, this, qOverload<>(&QWidget::update));
}

void Comparison::setLevels(std::vector<int> positions)
{
    levels_ = std::move(positions);
    QStringList texts;
    for (const int position : levels_) {
        texts << textOf(position);
    }
    setAccessibleDescription(texts.join(u'\n'));
    update();
}

CellSet Comparison::differences() const
{
    constexpr int mostMarks = 4;
    const Level& one = document_.entries()[levels_.front()]->level;
    const Level& other = document_.entries()[levels_.back()]->level;
    if (!one.board || !other.board || playAreaOf(one) != playAreaOf(other)) {
        return {};
    }
    const CellSet cells = solver::design::cellsThatDiffer(one, other);
    return cells.size() <= mostMarks ? cells : CellSet();
}

QString Comparison::textOf(int position) const
{
    const Entry& entry = document_.entries()[position];
    const Proof* proof = prover_.proofOf(entry);
    const VerdictText verdict = proof ? describe(*proof) : describe(Proof{entry});
    return verdict.headline + u'\n'
           + QString(verdict.details).replace(QStringLiteral(" · "), QLatin1String("\n"));
}

void Comparison::paintLevel(QPainter& painter, const QRect& box, int position) const
{
    const Level& level = document_.entries()[position]->level;
    const QRect picture(box.topLeft(),
                        QSize(box.width(), std::min(box.width() * 3 / 2, box.height() / 2)));
    const QRect title(box.left(), picture.bottom() + 6, box.width(), fontMetrics().height() + 4);
    QStyleOption option;
    option.initFrom(this);
    paintMarkedPreview(painter, picture, level, differences());
    paintCardLines(painter, title, {{tr("%1. %2").arg(position + 1).arg(titleOf(level, position))}},
                   option);
    painter.drawText(QRect(title.bottomLeft(), box.bottomRight()), Qt::TextWordWrap,
                     textOf(position));
}

void Comparison::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int gap = 10;
    QPainter painter(this);
    QRect box(0, 0, (width() - gap) / 2, height());
    for (const int position : levels_) {
        paintLevel(painter, box, position);
        box.translate(box.width() + gap, 0);
    }
    if (levels_.size() < 2) {
        painter.setPen(colorOf(Tone::Neutral, palette()));
        painter.drawText(levels_.empty() ? rect() : box, Qt::AlignHCenter | Qt::TextWordWrap,
                         tr("Select two levels, with Ctrl, to see them side by side."));
    }
}

} // namespace chainfall::editor
