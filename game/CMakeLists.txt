add_library(chainfall_game STATIC
    application.cpp
    coach/first_attempt.cpp
    coach/review_queue.cpp
    coach/strength.cpp
    coach/techniques.cpp
    coach/training_mode.cpp
    coach/training_record.cpp
    coach/training_run.cpp
    daily/calendar_screen.cpp
    daily/copy_action.cpp
    daily/daily_cards.cpp
    daily/daily_history.cpp
    daily/daily_view.cpp
    daily/daily_wording.cpp
    daily/day_button.cpp
    data/campaign.cpp
    data/daily_log.cpp
    data/high_scores.cpp
    data/library.cpp
    data/pack_catalog.cpp
    data/pack_outline.cpp
    data/pack_scenery.cpp
    data/pack_summary.cpp
    data/progress.cpp
    data/replay_kind.cpp
    data/replay_store.cpp
    data/save_slot.cpp
    data/saved_games.cpp
    data/settings.cpp
    data/setup.cpp
    data/training_log.cpp
    flows/action_flow.cpp
    flows/flow.cpp
    flows/puzzle_flow.cpp
    flows/replay_flow.cpp
    flows/review_flow.cpp
    flows/title_flow.cpp
    flows/training_flow.cpp
    game_window.cpp
    help/demo.cpp
    help/help_screen.cpp
    modes/attempt.cpp
    modes/gesture.cpp
    modes/score_run.cpp
    modes/star_rule.cpp
    modes/win.cpp
    pads/gamepads.cpp
    pads/pad_finder.cpp
    pads/pad_router.cpp
    play/arcade_view.cpp
    play/autosave.cpp
    play/cascade_view.cpp
    play/confetti.cpp
    play/fresh_puzzle_view.cpp
    play/hinter.cpp
    play/pack_view.cpp
    play/puzzle_view.cpp
    play/results.cpp
    play/score_view.cpp
    play/swap_cue.cpp
    replays/name_prompt.cpp
    replays/position_file.cpp
    replays/practice_view.cpp
    replays/replay_language.cpp
    replays/replay_screen.cpp
    replays/replay_view.cpp
    replays/replay_wording.cpp
    replays/seek_bar.cpp
    screens/arcade_screen.cpp
    screens/cascade_screen.cpp
    screens/difficulty_screen.cpp
    screens/level_screen.cpp
    screens/mode_card.cpp
    screens/pack_screen.cpp
    settings/binding_button.cpp
    settings/bindings_screen.cpp
    settings/settings_screen.cpp
    settings/theme_sample.cpp
    sharing/received_pack.cpp
    sharing/share_screen.cpp
    sharing/sharing.cpp
    title/exhibition.cpp
    title/logo.cpp
    title/title_screen.cpp
    training/chance_view.cpp
    training/chances_screen.cpp
    training/coached_view.cpp
    training/exercise_supply.cpp
    training/exercise_view.cpp
    training/plots.cpp
    training/profile_screen.cpp
    training/queue_view.cpp
    training/rated_view.cpp
    training/run_view.cpp
    training/technique_screen.cpp
    training/training_screen.cpp
    versus/round_result.cpp
    versus/seat.cpp
    versus/versus_screen.cpp
    versus/versus_view.cpp
    versus/well_view.cpp
    widgets/card_grid.cpp
    widgets/card_list.cpp
    widgets/chooser.cpp
    widgets/filter_bar.cpp
    widgets/marks.cpp
    widgets/menu_screen.cpp
    widgets/question.cpp
    widgets/row.cpp
    widgets/slider.cpp
    widgets/toggle.cpp
    window/fade.cpp
    window/frame_meter.cpp
    window/notice.cpp
    window/screen_stack.cpp)

chainfall_use_view(chainfall_game)
target_include_directories(chainfall_game PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(chainfall_game PUBLIC chainfall_cards chainfall_formats chainfall_solver chainfall_store chainfall_view)

if(TARGET SDL2::SDL2)
    target_sources(chainfall_game PRIVATE pads/pad_driver_sdl.cpp)
    target_link_libraries(chainfall_game PRIVATE SDL2::SDL2)
    target_compile_definitions(chainfall_game PRIVATE SDL_MAIN_HANDLED)
else()
    target_sources(chainfall_game PRIVATE pads/pad_driver_none.cpp)
endif()

add_executable(chainfall WIN32 main.cpp)
target_link_libraries(chainfall PRIVATE chainfall_game)
