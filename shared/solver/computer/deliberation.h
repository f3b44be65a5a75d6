#pragma once

#include "solver/computer/ideas.h"

namespace chainfall::computer {

/// The making of one decision, in pieces of bounded work, one for each tick. It sifts ideas on a
/// diagram, and then rehearses the best few with its own hand through the real step.
class Deliberation {
public:
    /// `seen` must hold nothing that the player cannot know: see `Game::asSeen`.
    Deliberation(Game seen, const Hand& hand, const Skill& skill);

    /// Does the next piece of work.
    void proceed(Random& random);
    bool isDone() const { return stage_ == Stage::Done; }

    /// The game as it will be when the hand can start.
    const Game& start() const { return start_; }
    bool wantsRaise() const { return wantsRaise_; }
    /// Empty if nothing is better than waiting.
    const Plan& plan() const { return best_.plan; }

private:
    enum class Stage { LookAhead, Sift, Foresee, Rehearse, Done };

    Stage lookAhead();
    Stage sift(Random& random);
    Stage foresee();
    Stage shortlist();
    Stage rehearseNext();
    int prospectOf(const Plan& plan) const;
    Situation situation() const;
    int worthInRehearsal(const Plan& plan) const;

    Game start_;
    Hand hand_;
    Skill skill_;
    Stage stage_ = Stage::LookAhead;
    std::vector<Idea> ideas_; ///< The most promising first.
    int foreseen_ = 0;
    int rehearsed_ = 0;
    int worthOfNothing_ = 0;
    Idea best_;
    bool wantsRaise_ = false;
};

} // namespace chainfall::computer
