#include "game/modes/score_run.h"

#include "game/data/saved_games.h"
#include "model/cascade/modes.h"
#include "model/stack/modes.h"

namespace chainfall::game {
namespace {

struct Modes {
    Q_DECLARE_TR_FUNCTIONS(Modes)
};

bool hasTempo(Mode mode)
{
    return mode == Mode::Endless || mode == Mode::TimeAttack;
}

} // namespace

Level ScoreRun::level() const
{
    switch (contest_.mode) {
    case Mode::Rush:
        return cascade::rushLevel(state_.number);
    case Mode::Classic:
        return cascade::classicLevel();
    case Mode::Powers:
        return cascade::powersLevel();
    case Mode::Endless:
        return stack::endlessLevel(contest_.tempo);
    case Mode::TimeAttack:
        break;
    }
    return stack::timeAttackLevel(contest_.tempo);
}

HighScore ScoreRun::standing(const Game& game) const
{
    HighScore entry{.score = state_.banked + game.tally().score,
                    .level = state_.number,
                    .game = QString::number(state_.id, 16)};
    if (hasTempo(contest_.mode)) {
        entry.ticks = game.tick();
        entry.chain = game.tally().bestChain;
    }
    std::ranges::transform(state_.replays, std::back_inserter(entry.replays),
                           QString::fromStdString);
    return entry;
}

ScoreRun ScoreRun::after(const Game& game) const
{
    ScoreRun next = *this;
    next.state_.banked += game.tally().score;
    ++next.state_.number;
    return next;
}

std::optional<SavedGame> ScoreRun::saved(const Session& session) const
{
    const Game& game = session.game();
    if (game.outcome() == Outcome::Won) {
        const ScoreRun next = after(game);
        return next.savedAt(Session(Game(next.level())));
    }
    const bool isWorthKeeping = session.isInProgress() || (state_.number > 1 && !game.isOver());
    return isWorthKeeping ? std::optional(savedAt(session)) : std::nullopt;
}

SavedGame ScoreRun::savedAt(const Session& session) const
{
    SavedGame game = savedGameOf(session);
    game.run = state_;
    return game;
}

QString nameOfMode(Mode mode)
{
    const QStringList names{Modes::tr("Rush"), Modes::tr("Classic"), Modes::tr("Endless"),
                            Modes::tr("Time Attack"), Modes::tr("Powers")};
    return names.at(static_cast<int>(mode));
}

QString nameOfContest(Contest contest)
{
    return hasTempo(contest.mode)
               ? Modes::tr("%1 · tempo %2").arg(nameOfMode(contest.mode)).arg(contest.tempo)
               : nameOfMode(contest.mode);
}

} // namespace chainfall::game
