add_library(chainfall_test_support STATIC levels.cpp random_keys.cpp random_levels.cpp random_pieces.cpp
    recorded_games.cpp simulated_wire.cpp)
target_include_directories(chainfall_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(chainfall_test_support PUBLIC chainfall_formats chainfall_net)
set_target_properties(chainfall_test_support PROPERTIES UNITY_BUILD ON)
