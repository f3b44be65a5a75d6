#include "view/play/played_board.h"

#include "options/options.h"

namespace chainfall {

PlayedBoard::PlayedBoard(Session session)
    : session_(std::move(session))
    , controls_(Controls::forLevel(game().level()))
    , presenter_(game(), Presenter::Heard::BoardAndHands)
{
}

Frame PlayedBoard::frame() const
{
    Frame frame = presenter_.frame();
    frame.pointing = controls_->pointing(); // It can change between two ticks.
    if (session_.isDemonstrating()) {
        frame.pointing = {};
        frame.highlight = {.swap = session_.announced()};
    }
    return frame;
}

bool PlayedBoard::isLively() const
{
    const Effects& effects = presenter_.effects();
    const bool gesticulates = presenter_.highlight().gesture && effects.age() < Gesture::ticksForAll
                              && !options().reducedMotion;
    return effects.isActive() || controls_->isBusy() || gesticulates;
}

bool PlayedBoard::isInMotion() const
{
    return canHurry(session_.shown()) && !session_.shown().settled();
}

bool PlayedBoard::canSkip() const
{
    return isInMotion() || (canHurry(game()) && controls_->hasSwapToCome());
}

void PlayedBoard::takeUp(Session session)
{
    controls_ = Controls::forLevel(session.game().level());
    jump([&](Session& own) { own = std::move(session); });
}

void PlayedBoard::jump(const std::function<void(Session&)>& change)
{
    change(session_);
    controls_->reset();
    presenter_.jumpTo(session_.shown());
    isHurried_ = false;
}

void PlayedBoard::demonstrate(const Moves& moves)
{
    controls_->reset();
    presenter_.setHighlight({});
    session_.demonstrate(moves);
}

PlayedBoard::News PlayedBoard::advance(Stride stride)
{
    News news;
    const bool wasOver = game().isOver();
    spareTime_ = isInMotion() ? std::min(spareTime_, 1.0) + 1 - showingTime() : 0;
    const Events events = step(controls_->takeInput(game()), news);
    presenter_.advance(session_.shown(), events);

    if (stride == Stride::ToRest) {
        presenter_.setHeard(Presenter::Heard::Nothing);
        while (canHurry(game()) && stepFurther(news)) {
        }
        presenter_.setHeard(Presenter::Heard::BoardAndHands);
    }
    while (stride == Stride::Paced && isInMotion() && game().isOver() == wasOver
           && spareTime_ >= showingTime()) {
        spareTime_ -= showingTime();
        stepFurther(news);
    }
    isHurried_ = isHurried_ && isInMotion() && !game().isOver();
    return news;
}

double PlayedBoard::showingTime() const
{
    constexpr double inHurry = 1.0 / 24;
    const bool isBehind = isHurried_ || (controls_->hasWaitingSwaps() && !game().isOver());
    return isBehind ? inHurry : showingTimeOfTick(session_.shown(), options().animation);
}

/// Returns false if there was nothing to play.
bool PlayedBoard::stepFurther(News& news)
{
    const Input input{controls_->takeSwap(game())};
    if (!input.swap && session_.shown().settled()) {
        return false;
    }
    const Events events = step(input, news);
    presenter_.follow(session_.shown(), events);
    return true;
}

Events PlayedBoard::step(Input input, News& news)
{
    const std::optional<Swap> pointless = input.swap && isPointless(game(), *input.swap)
                                              ? std::exchange(input.swap, std::nullopt)
                                              : std::nullopt;
    Events events = input != Input{} || session_.isMoving() ? session_.tick(input) : Events{};
    if (pointless) {
        events.refused = pointless;
        controls_->passOver(*pointless);
    }
    if (!keepsUndo_) {
        session_.forgetUndoPoints();
    }
    controls_->observe(events, session_.shown());
    if (watcher_) {
        watcher_(events, session_.shown());
    }
    presenter_.setPointing(controls_->pointing());
    news.hasShifted = news.hasShifted || events.swapped || events.rowEntered;
    news.hasMoved = news.hasMoved || events.swapped || input.raise;
    return events;
}

} // namespace chainfall
