chainfall_unit_tests(sound_tests
    board_sounds_test.cpp
    effects_test.cpp
    music_test.cpp
    score_test.cpp
    speaker_test.cpp)
target_link_libraries(sound_tests PRIVATE chainfall_sound chainfall_test_support)
set_target_properties(sound_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
