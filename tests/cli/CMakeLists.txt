chainfall_unit_tests(cli_tests
    check_test.cpp
    convert_test.cpp
    play_test.cpp
    usage_test.cpp)
target_link_libraries(cli_tests PRIVATE chainfall_cli)
set_target_properties(cli_tests PROPERTIES UNITY_BUILD ON)
