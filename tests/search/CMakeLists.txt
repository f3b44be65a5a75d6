chainfall_unit_tests(search_tests
    cascade_bot_test.cpp
    timed_test.cpp)
target_link_libraries(search_tests PRIVATE chainfall_solver chainfall_test_support)
