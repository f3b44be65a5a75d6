add_library(chainfall_plain_search STATIC plain_search.cpp)
target_include_directories(chainfall_plain_search PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(chainfall_plain_search PUBLIC chainfall_model)

chainfall_unit_tests(solver_tests
    advice_test.cpp
    exactness_test.cpp
    random_levels.cpp
    solve_command_test.cpp
    solve_test.cpp
    verdict_test.cpp)
target_link_libraries(solver_tests PRIVATE chainfall_cli chainfall_plain_search chainfall_test_support)
