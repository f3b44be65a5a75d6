#include "game/play/results.h"

#include "view/wording.h"

#include <QLocale>

namespace chainfall::game {

QList<Figure> figuresOf(const Game& game)
{
    const Tally& tally = game.tally();
    return {{Wording::tr("Score"), QLocale().toString(tally.score)},
            {Wording::tr("Time"), elapsedText(game.tick())},
            {Wording::tr("Best chain"), QString::number(tally.bestChain)},
            {Wording::tr("Best combo"), QString::number(tally.bestCombo)}};
}

} // namespace chainfall::game
