add_library(chainfall_plain_search STATIC plain_search.cpp)
target_include_directories(chainfall_plain_search PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(chainfall_plain_search PUBLIC chainfall_model)

chainfall_unit_tests(solver_tests
    advice_test.cpp
    bots_test.cpp
    canonical_test.cpp
    cascade_bot_test.cpp
    computer/computer_player_test.cpp
    difficulty_test.cpp
    exercise_test.cpp
    generator/generator_test.cpp
    generator/selection_test.cpp
    insight_test.cpp
    make_unique_test.cpp
    mixed_levels.cpp
    obstacle_test.cpp
    proofs_test.cpp
    review_test.cpp
    search/column_bound_test.cpp
    search/exactness_test.cpp
    search/resolve_test.cpp
    search/table_test.cpp
    search/threads_test.cpp
    small_levels.cpp
    solve_test.cpp
    suggest_test.cpp
    technique_test.cpp
    timed/timed_test.cpp
    verdict_test.cpp)
target_link_libraries(solver_tests PRIVATE chainfall_plain_search chainfall_solver chainfall_test_support)

# The `threads` preset runs this alone, under ThreadSanitizer.
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    add_test(NAME solver_threads COMMAND solver_tests --gtest_filter=*Threads*)
endif()
