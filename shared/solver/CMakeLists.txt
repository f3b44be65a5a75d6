add_library(chainfall_solver STATIC
    budget.cpp
    difficulty.cpp
    obstacle.cpp
    search/column_bound.cpp
    search/demand.cpp
    search/fingerprint.cpp
    search/game_space.cpp
    search/meter.cpp
    search/spreads.cpp
    search/table.cpp
    solve.cpp)
target_link_libraries(chainfall_solver PUBLIC chainfall_model Threads::Threads)

add_subdirectory(timed)
add_subdirectory(generator)
