#include "game/flows/training_flow.h"

#include "game/data/time_source.h"
#include "game/sharing/sharing.h"
#include "game/training/chance_view.h"
#include "game/training/profile_screen.h"
#include "game/training/queue_view.h"
#include "game/training/rated_view.h"
#include "game/training/run_view.h"
#include "game/training/technique_screen.h"

namespace chainfall::game {

TrainingFlow::TrainingFlow(const Lobby& lobby, PuzzleFlow& puzzles)
    : lobby_(lobby)
    , puzzles_(puzzles)
    , supply_(lobby.player.training)
{
    puzzles.setWayBackFromDifficulties([this] { showChoices(); });
}

void TrainingFlow::showChoices()
{
    const TrainingRecord record = lobby_.player.training.record();
    auto* choices = lobby_.screens.show<TrainingScreen>(lobby_.showTitle, record,
                                                        timeSource().today(), lastChoice_);
    connect(choices, &TrainingScreen::chosen, this, &TrainingFlow::follow);
    connect(choices, &TrainingScreen::profileWanted, this, &TrainingFlow::showProfile);
    supply_.prepare({record.wishFor(std::nullopt), TrainingRun(RunKind::Sprint).wish()});
}

void TrainingFlow::follow(TrainingScreen::Choice choice)
{
    using enum TrainingScreen::Choice;
    lastChoice_ = choice;
    switch (choice) {
    case Rated:
        return play({});
    case Techniques:
        return showTechniques(
            lobby_.player.training.record().weakest().value_or(solver::Technique::Drop));
    case Review:
        return review();
    case Sprint:
        return play({RunKind::Sprint});
    case Streak:
        return play({RunKind::Streak});
    case Difficulties:
        return puzzles_.showDifficulties();
    }
}

void TrainingFlow::showTechniques(solver::Technique current)
{
    const TrainingRecord record = lobby_.player.training.record();
    auto* techniques =
        lobby_.screens.show<TechniqueScreen>([this] { showChoices(); }, record, current);
    connect(techniques, &TechniqueScreen::chosen, this,
            [this](solver::Technique technique) { play({.technique = technique}); });
    std::vector<solver::Wish> wishes;
    wishes.reserve(solver::trainedTechniques);
    for (int step = 0; step < solver::trainedTechniques; ++step) {
        const int index = (static_cast<int>(current) + step) % solver::trainedTechniques;
        wishes.push_back(record.wishFor(static_cast<solver::Technique>(index)));
    }
    supply_.prepare(wishes);
}

void TrainingFlow::showProfile()
{
    auto* profile = lobby_.screens.show<ProfileScreen>([this] { showChoices(); }, lobby_.player);
    connect(profile, &ProfileScreen::trainingWanted, this,
            [this](solver::Technique technique) { play({.technique = technique}); });
    const TrainingRecord record = lobby_.player.training.record();
    supply_.prepare({record.wishFor(record.weakest())});
}

void TrainingFlow::play(const TrainingMode& mode)
{
    const auto back = [this, mode] {
        mode.technique ? showTechniques(*mode.technique) : showChoices();
    };
    if (mode.run) {
        lobby_.play<RunView>(back, puzzles_.needs(), supply_, *mode.run);
    } else {
        equip(lobby_.play<RatedView>(back, puzzles_.needs(), supply_, mode.technique));
    }
}

void TrainingFlow::review()
{
    if (lobby_.player.training.record().queue.dueOn(timeSource().today()).empty()) {
        return lobby_.say(tr("Nothing to review today"),
                          tr("Puzzles that you miss in training come here, and so do the chances "
                             "that you add from your own games."));
    }
    equip(lobby_.play<QueueView>([this] { showChoices(); }, puzzles_.needs()));
}

void TrainingFlow::coverWith(const solver::Exercise& exercise, const Heading& heading)
{
    equip(lobby_.playOver<ChanceView>(puzzles_.needs(), exercise, heading));
}

void TrainingFlow::equip(CoachedView* view)
{
    offerSharing(*view, lobby_.screens, lobby_.player.folder);
    connect(view, &CoachedView::lessonWanted, this, &TrainingFlow::coverWithLesson);
}

void TrainingFlow::coverWithLesson(const Lesson& lesson)
{
    const SharedPack pack = listPack(lesson.path);
    auto* view = lobby_.playOver<PackView>(puzzles_.needs(), pack,
                                           findLevel(*pack->loaded.pack, lesson.id).value(),
                                           PackView::Opening::LookedUp);
    connect(view, &PackView::nextPackWanted, view, &Screen::left);
}

} // namespace chainfall::game
