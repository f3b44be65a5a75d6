chainfall_unit_tests(model_tests
    allocations.cpp
    as_seen_test.cpp
    board_test.cpp
    cascade/pieces_test.cpp
    cascade/properties_test.cpp
    cascade/rules_test.cpp
    early_end_test.cpp
    goals_test.cpp
    moves_test.cpp
    position_test.cpp
    recorded_games_test.cpp
    replay_test.cpp
    script_test.cpp
    sparring_test.cpp
    stack/garbage_test.cpp
    stack/incoming_test.cpp
    stack/matching_test.cpp
    stack/modes_test.cpp
    stack/rise_test.cpp
    stack/row_supply_test.cpp
    state_properties_test.cpp
    tile_test.cpp
    timing_test.cpp
    validate_test.cpp
    versus_properties_test.cpp
    versus_test.cpp)
target_link_libraries(model_tests PRIVATE chainfall_solver chainfall_test_support)
set_target_properties(model_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# It replaces operator new, which must not be inlined into its callers.
set_source_files_properties(allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
