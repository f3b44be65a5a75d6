chainfall_unit_tests(search_tests
    canonical_test.cpp
    cascade_bot_test.cpp
    generate_command_test.cpp
    generator_test.cpp
    selection_test.cpp
    timed_test.cpp)
target_link_libraries(search_tests PRIVATE chainfall_cli chainfall_plain_search chainfall_test_support)
