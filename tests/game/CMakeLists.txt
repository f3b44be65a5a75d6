# The game's rules and stored data. None of these opens a window.
chainfall_unit_tests(game_tests
    attempt_test.cpp
    coach_test.cpp
    daily_test.cpp
    key_layout_test.cpp
    lists_test.cpp
    pad_finder_test.cpp
    play_loop_test.cpp
    score_run_test.cpp
    speech_test.cpp
    start_test.cpp
    stored_data_test.cpp
    win_test.cpp)
target_link_libraries(game_tests PRIVATE chainfall_game chainfall_test_support)
