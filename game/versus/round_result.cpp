#include "game/versus/round_result.h"

#include "view/wording.h"

#include <QLocale>

namespace chainfall::game {
namespace {

struct RoundResult {
    Q_DECLARE_TR_FUNCTIONS(RoundResult)
};

QString pairText(int first, int second)
{
    return QStringLiteral("%1 – %2").arg(QLocale().toString(first), QLocale().toString(second));
}

QList<Figure> figuresOfRound(const Duel& duel)
{
    const Tally& first = duel.game(0).tally();
    const Tally& second = duel.game(1).tally();
    return {{Wording::tr("Time"), elapsedText(duel.tick())},
            {Wording::tr("Score"), pairText(first.score, second.score)},
            {Wording::tr("Best chain"), pairText(first.bestChain, second.bestChain)},
            {Wording::tr("Best combo"), pairText(first.bestCombo, second.bestCombo)}};
}

} // namespace

std::optional<int> winnerOf(const Duel& duel)
{
    if (duel.result() == DuelResult::Draw) {
        return std::nullopt;
    }
    return duel.result() == DuelResult::FirstWins ? 0 : 1;
}

Message roundResult(const Duel& duel, const Setup& setup, const BestOfThree* match)
{
    Message message{.title = RoundResult::tr("Draw"), .figures = figuresOfRound(duel)};
    if (const auto winner = winnerOf(duel)) {
        message.title = RoundResult::tr("%1 wins").arg(setup[*winner].name(*winner));
        if (setup[*winner].device != Device::Computer) {
            message.tone = Message::Tone::Good;
            message.starred = match != nullptr && match->isOver();
        } else if (lonePlayerOf(setup)) {
            message.title = RoundResult::tr("The computer wins");
        }
    }
    if (match) {
        message.text = (match->isOver() ? RoundResult::tr("The match ends %1.")
                                        : RoundResult::tr("The match stands at %1."))
                           .arg(pairText(match->wins(0), match->wins(1)));
    }
    return message;
}

} // namespace chainfall::game
