chainfall_unit_tests(peers_tests
    block_attack_test.cpp
    export_test.cpp
    panel_attack_test.cpp
    recording_test.cpp)
target_link_libraries(peers_tests PRIVATE chainfall_test_support)
set_target_properties(peers_tests PROPERTIES UNITY_BUILD ON)
