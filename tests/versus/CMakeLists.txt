chainfall_unit_tests(versus_tests
    computer_player_test.cpp
    duel_properties_test.cpp
    replay_file_test.cpp
    replay_test.cpp
    verify_command_test.cpp)
target_link_libraries(versus_tests PRIVATE chainfall_cli chainfall_test_support)
set_target_properties(versus_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
