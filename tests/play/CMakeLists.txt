chainfall_unit_tests(play_tests
    duel_match_test.cpp
    pace_test.cpp
    saved_game_test.cpp
    session_test.cpp)
target_link_libraries(play_tests PRIVATE chainfall_play chainfall_test_support)
