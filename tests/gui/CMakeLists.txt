find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(chainfall_gui_rigs STATIC rigs/driving.cpp rigs/editor_rig.cpp rigs/game_rig.cpp
    rigs/pretend_network.cpp rigs/random_input.cpp rigs/screen_reader.cpp rigs/tour.cpp)
chainfall_use_view(chainfall_gui_rigs)
target_link_libraries(chainfall_gui_rigs PUBLIC chainfall_editor chainfall_game chainfall_test_support Qt6::Test)

# One program holds every suite. Each file is a QTest class, and a ctest of the same name.
set(suites
    arcade
    campaign
    cascade_modes
    daily
    editor_board
    editor_cascade
    editor_failures
    editor_files
    editor_forms
    editor_hands
    editor_history
    editor_insight
    editor_interruptions
    editor_keys
    editor_levels
    editor_overwrites
    editor_pack
    editor_pieces
    editor_playtest
    editor_proof
    editor_random
    editor_speech
    editor_suggestions
    effects
    game_files
    game_hints
    game_play
    game_random
    game_review
    game_screens
    game_speech
    imports
    journey
    key_layouts
    keys
    languages
    large_text
    lists
    navigation
    online
    pacing
    puzzle_looks
    puzzle_pace
    replays
    resuming
    roles
    settings
    sharing
    sounds
    text_fit
    themes
    training
    versus)
if(TARGET SDL2::SDL2)
    list(APPEND suites gamepads)
endif()
list(TRANSFORM suites APPEND _test.cpp OUTPUT_VARIABLE sources)

add_executable(gui_tests main.cpp ${sources})
chainfall_use_view(gui_tests)
target_link_libraries(gui_tests PRIVATE chainfall_gui_rigs)
if(TARGET SDL2::SDL2)
    target_link_libraries(gui_tests PRIVATE SDL2::SDL2)
    target_compile_definitions(gui_tests PRIVATE SDL_MAIN_HANDLED)
endif()
target_compile_definitions(gui_tests PRIVATE CHAINFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(gui_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

foreach(suite ${suites} text_fit_large)
    add_test(NAME gui_${suite} COMMAND gui_tests ${suite})
    set_tests_properties(gui_${suite} PROPERTIES ${gui_properties})
endforeach()

foreach(program chainfall chainfall-editor)
    add_test(NAME ${program}_help COMMAND ${program} --help)
    add_test(NAME ${program}_version COMMAND ${program} --version)
    set_tests_properties(${program}_help ${program}_version PROPERTIES
        ENVIRONMENT "LANGUAGE=en;LC_ALL=C.UTF-8;CHAINFALL_DATA_DIR=${CMAKE_CURRENT_BINARY_DIR}/no-data")
    set_tests_properties(${program}_help PROPERTIES PASS_REGULAR_EXPRESSION "Usage: .*FILE")
    set_tests_properties(${program}_version PROPERTIES PASS_REGULAR_EXPRESSION "^${program} ${PROJECT_VERSION}")
endforeach()

# A program that aborts fails these whatever it prints. On Windows, Qt first waits in a message box.
if(NOT WIN32)
    add_test(NAME chainfall-editor_unknown_platform COMMAND chainfall-editor --platform -v)
    set_tests_properties(chainfall-editor_unknown_platform PROPERTIES
        PASS_REGULAR_EXPRESSION "no Qt platform plugin")
endif()
