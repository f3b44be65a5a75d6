#include "game/flows/title_flow.h"

#include "formats/files.h"
#include "game/daily/daily_history.h"
#include "game/data/time_source.h"
#include "game/help/help_screen.h"
#include "game/modes/score_run.h"
#include "game/settings/bindings_screen.h"
#include "game/settings/settings_screen.h"

namespace chainfall::game {
namespace {

QString nameOfGameIn(const SaveSlot& slot)
{
    if (const auto contest = slot.contest()) {
        return nameOfContest(*contest);
    }
    if (const auto day = slot.day()) {
        return TitleFlow::tr("Daily puzzle · %1")
            .arg(QLocale().toString(*day, QLocale::ShortFormat));
    }
    if (const auto mode = slot.training()) {
        return TitleFlow::tr("Training · %1").arg(mode->name());
    }
    return TitleFlow::tr("Free play · difficulty %1").arg(*slot.difficulty());
}

} // namespace

TitleFlow::TitleFlow(Clock& clock, ScreenStack& screens, PlayerData& player, Gamepads& pads,
                     Launcher launcher, net::Network* network)
    : lobby_{.clock = clock,
             .screens = screens,
             .player = player,
             .pads = pads,
             .showTitle = [this] { showTitle(); },
             .coverWithSettings = [this] { coverWithSettings(); },
             .openEditor = [this](const QStringList& arguments) { openEditor(arguments); },
             .review = [this](const Replay& replay, int side) { reviews_.review(replay, side); }}
    , launcher_(std::move(launcher))
    , puzzles_(lobby_, packsFolderIn(player.folder))
    , training_(lobby_, puzzles_)
    , action_(lobby_, puzzles_)
    , online_(lobby_, network, [this] { action_.showVersus(); })
    , replays_(lobby_, player.folder)
    , reviews_(lobby_, training_, replays_)
{
    connect(&action_, &ActionFlow::onlineWanted, this, [this] { online_.showChoices(); });
    connect(&replays_, &ReplayFlow::stageMade, this,
            [this](const LoadedPack& stage) { puzzles_.receive(stage); });
}

void TitleFlow::showTitle()
{
    const PlayerData& player = lobby_.player;
    const DailyHistory daily(player.daily, player.progress, timeSource().today());
    const TitleScreen::Visitor visitor{.hasPlayed = gameToContinue() || player.settings.lastLevel()
                                                    || !player.progress.content().isEmpty(),
                                       .hasSolvedDaily = daily.markOf(daily.today()) != Mark::None,
                                       .lastChoice = lastChoice_,
                                       .streak = daily.streak()};
    auto* title = lobby_.screens.show<TitleScreen>([] {}, lobby_.clock, visitor);
    connect(title, &TitleScreen::chosen, this, &TitleFlow::follow);
    if (const auto slot = gameToContinue()) {
        title->setDestination(nameOfGameIn(*slot));
    } else if (visitor.hasPlayed) {
        puzzles_.nameNextLevel(title,
                               [title](const QString& name) { title->setDestination(name); });
    }
}

/// What was played last, if it was left unfinished and is no level of a pack.
std::optional<SaveSlot> TitleFlow::gameToContinue() const
{
    const std::optional<SaveSlot> last = lobby_.player.settings.lastGame();
    const bool isAhead = last && last->day() > timeSource().today(); // The clock was put back.
    return last && !isAhead && lobby_.player.saves.has(*last) ? last : std::nullopt;
}

void TitleFlow::carryOn()
{
    const std::optional<SaveSlot> slot = gameToContinue();
    if (!slot) {
        puzzles_.carryOn();
    } else if (const auto contest = slot->contest()) {
        action_.play(*contest);
    } else if (const auto day = slot->day()) {
        puzzles_.playDailyOf(*day);
    } else if (const auto mode = slot->training()) {
        training_.play(*mode);
    } else {
        puzzles_.playEndless(*slot->difficulty());
    }
}

void TitleFlow::follow(TitleScreen::Choice choice)
{
    using Choice = TitleScreen::Choice;
    lastChoice_ = choice;
    switch (choice) {
    case Choice::Play:
        return carryOn();
    case Choice::Puzzles:
        return puzzles_.showPacks();
    case Choice::Daily:
        return puzzles_.playDaily();
    case Choice::Endless:
        return training_.showChoices();
    case Choice::Editor:
        return openEditor({});
    case Choice::Arcade:
        return action_.showArcade();
    case Choice::Versus:
        return action_.showVersus();
    case Choice::Cascade:
        return action_.showCascade();
    case Choice::Replays:
        return replays_.showList();
    case Choice::Help:
        lobby_.screens.show<HelpScreen>(lobby_.showTitle, lobby_.clock);
        return;
    case Choice::Settings:
        showSettings();
        return;
    case Choice::Quit:
        lobby_.screens.current()->window()->close();
    }
}

SettingsScreen* TitleFlow::showSettings()
{
    auto* settings = lobby_.screens.show<SettingsScreen>(lobby_.showTitle, lobby_.player.settings);
    connect(settings, &SettingsScreen::languageChanged, this,
            [this] { showSettings()->focusLanguage(); });
    offerBindings(settings);
    return settings;
}

/// A screen keeps the language that it was made in, so that cannot be changed over a game.
void TitleFlow::coverWithSettings()
{
    auto* settings = lobby_.screens.cover<SettingsScreen>(lobby_.player.settings);
    settings->lockLanguage();
    offerBindings(settings);
}

void TitleFlow::offerBindings(SettingsScreen* settings)
{
    connect(settings, &SettingsScreen::bindingsWanted, this,
            [this] { lobby_.screens.cover<BindingsScreen>(lobby_.player.settings); });
}

void TitleFlow::openEditor(const QStringList& arguments)
{
    if (!launcher_(QStringLiteral("chainfall-editor"), arguments)) {
        lobby_.say(tr("Cannot open the editor"),
                   tr("chainfall-editor is neither beside the game nor on the search path."));
    }
}

} // namespace chainfall::game
