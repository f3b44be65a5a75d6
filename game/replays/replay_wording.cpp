#include "game/replays/replay_wording.h"

#include "game/data/replay_kind.h"
#include "game/data/setup.h"
#include "view/wording.h"

#include <QLocale>
#include <QRegularExpression>

namespace chainfall::game {
namespace {

struct ReplayWording {
    Q_DECLARE_TR_FUNCTIONS(ReplayWording)
};

QString endingText(const Replay& replay)
{
    const Ending ending = replay.result.ending;
    if (ending == Ending::Draw) {
        return ReplayWording::tr("Draw");
    }
    if (ending == Ending::GivenUp) {
        return ReplayWording::tr("Given up");
    }
    const bool isWon = ending == Ending::Won;
    if (kindOf(replay) == ReplayKind::Versus) {
        return ReplayWording::tr("%1 won").arg(playersOf(replay)[isWon ? 0 : 1]);
    }
    if (kindOf(replay) == ReplayKind::Puzzle) {
        return isWon ? ReplayWording::tr("Solved") : ReplayWording::tr("Not solved");
    }
    return isWon ? ReplayWording::tr("Won") : ReplayWording::tr("Game over");
}

PerPlayer<QString> toldApart(const QString& left, const QString& right)
{
    if (left == right) {
        return {ReplayWording::tr("%1 (left)").arg(left),
                ReplayWording::tr("%1 (right)").arg(right)};
    }
    return {left, right};
}

} // namespace

bool hasNamedPlayers(const Replay& replay)
{
    const auto* duel = std::get_if<DuelPlay>(&replay.play);
    return duel != nullptr && !duel->names[0].empty() && !duel->names[1].empty();
}

PerPlayer<QString> playersOf(const Replay& replay)
{
    if (hasNamedPlayers(replay)) {
        const PerPlayer<std::string>& names = std::get<DuelPlay>(replay.play).names;
        return toldApart(QString::fromStdString(names[0]), QString::fromStdString(names[1]));
    }
    static const QRegularExpression pairing(
        QStringLiteral("^([^·]+) (?:vs|against|gegen|contra|contre|対) ([^·]+)(?: · |$)"));
    const QRegularExpressionMatch match = pairing.match(QString::fromStdString(replay.title));
    if (!match.hasMatch()) {
        const Side person{.device = Device::LeftKeys};
        return {person.name(0), person.name(1)};
    }
    return toldApart(match.captured(1), match.captured(2));
}

QString resultTextOf(const Replay& replay)
{
    const auto* solo = std::get_if<SoloPlay>(&replay.play);
    if (solo && kindOf(replay) == ReplayKind::Puzzle && !runsOnClock(solo->level)) {
        const auto swaps = std::ranges::count_if(
            solo->moves, [](const Move& move) { return move.swap.has_value(); });
        return endingText(replay) + QStringLiteral(" · ") + movesText(static_cast<int>(swaps));
    }
    QStringList scores;
    for (const PlayerResult& player : replay.result.players) {
        scores << QLocale().toString(player.score);
    }
    return ReplayWording::tr("%1 · %2 · score %3")
        .arg(endingText(replay), elapsedText(replay.result.ticks),
             scores.join(QStringLiteral(" – ")));
}

} // namespace chainfall::game
