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

QString textOfPlace(int place)
{
    return place == 1 ? Wording::tr("That is your best yet!")
                      : Wording::tr("That is number %1 of your high scores.").arg(place);
}

} // namespace chainfall::game
