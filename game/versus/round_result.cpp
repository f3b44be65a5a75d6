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

} // namespace

QList<Figure> figuresOfRound(const Duel& duel, int left)
{
    const Tally& first = duel.game(left).tally();
    const Tally& second = duel.game(1 - left).tally();
    return {{Wording::tr("Time"), elapsedText(duel.tick())},
            {Wording::tr("Score"), pairText(first.score, second.score)},
            {Wording::tr("Best chain"), pairText(first.bestChain, second.bestChain)},
            {Wording::tr("Best combo"), pairText(first.bestCombo, second.bestCombo)}};
}

QString standingText(const BestOfThree& match, int left)
{
    return (match.isOver() ? RoundResult::tr("The match ends %1.")
                           : RoundResult::tr("The match stands at %1."))
        .arg(pairText(match.wins(left), match.wins(1 - left)));
}

std::optional<int> winnerOf(DuelResult result)
{
    if (result == DuelResult::Draw) {
        return std::nullopt;
    }
    return result == DuelResult::FirstWins ? 0 : 1;
}

std::optional<int> winnerOf(const Duel& duel)
{
    return winnerOf(duel.result());
}

QString verdictText(std::optional<int> winner, const PerPlayer<QString>& names)
{
    return winner ? RoundResult::tr("%1 wins").arg(names[*winner]) : RoundResult::tr("Draw");
}

Message roundResult(const Duel& duel, const Setup& setup, const BestOfThree* match)
{
    Message message{.title = verdictText(winnerOf(duel), {setup[0].name(0), setup[1].name(1)}),
                    .figures = figuresOfRound(duel, 0)};
    if (const auto winner = winnerOf(duel)) {
        if (setup[*winner].device != Device::Computer) {
            message.tone = Message::Tone::Good;
            message.starred = match != nullptr && match->isOver();
        } else if (lonePlayerOf(setup)) {
            message.title = RoundResult::tr("The computer wins");
        }
    }
    if (match) {
        message.text = standingText(*match, 0);
    }
    return message;
}

} // namespace chainfall::game
