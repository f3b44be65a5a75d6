#include "solver/computer_player.h"

#include "solver/computer/deliberation.h"

namespace chainfall {

/// Thinks while the hand is idle, and hands it each decision.
class ComputerPlayer::Mind {
public:
    Mind(int strength, Seed seed)
        : strength_(strength)
        , skill_(computer::skillOf(strength))
        , random_(seed)
        , hand_(skill_.pace)
    {
    }

    Input next(const Game& game)
    {
        if (game.isOver() || game.countdown() > 0) {
            return {};
        }
        if (game.waitsForInput()) {
            return hand_.wake(game);
        }
        hand_.watch(game);
        if (hand_.isIdle() && game.tick() >= nextLook_) {
            think(game);
        }
        return hand_.act(game);
    }

    int strength() const { return strength_; }
    const computer::Skill& skill() const { return skill_; }
    Cell cursor() const { return hand_.cursor(); }

private:
    void think(const Game& game)
    {
        if (!thought_) {
            thought_.emplace(game.asSeen(), hand_, skill_);
        }
        thought_->proceed(random_);
        if (!thought_->isDone()) {
            return;
        }
        if (thought_->wantsRaise()) {
            hand_.raiseAt(thought_->start().tick());
        } else if (thought_->plan().size() > 0) {
            hand_.take(thought_->plan(), thought_->start());
        } else {
            nextLook_ = thought_->start().tick() + skill_.pace;
        }
        thought_.reset();
    }

    int strength_;
    computer::Skill skill_;
    Random random_;
    computer::Hand hand_;
    std::optional<computer::Deliberation> thought_;
    int nextLook_ = 0;
};

ComputerPlayer::ComputerPlayer(int strength, Seed seed)
    : mind_(std::make_unique<Mind>(strength, seed))
{
}

ComputerPlayer::ComputerPlayer(ComputerPlayer&& other) noexcept = default;
ComputerPlayer& ComputerPlayer::operator=(ComputerPlayer&& other) noexcept = default;
ComputerPlayer::~ComputerPlayer() = default;

Input ComputerPlayer::next(const Game& game)
{
    return mind_->next(game);
}

Cell ComputerPlayer::cursor() const
{
    return mind_->cursor();
}

int ComputerPlayer::strength() const
{
    return mind_->strength();
}

int ComputerPlayer::ticksPerAction() const
{
    return mind_->skill().pace;
}

} // namespace chainfall
