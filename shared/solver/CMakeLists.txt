add_library(chainfall_solver STATIC
    advice.cpp
    budget.cpp
    difficulty.cpp
    make_unique.cpp
    obstacle.cpp
    purse.cpp
    search/column_bound.cpp
    search/demand.cpp
    search/fingerprint.cpp
    search/game_space.cpp
    search/meter.cpp
    search/spreads.cpp
    search/table.cpp
    solve.cpp
    verdict.cpp)
target_link_libraries(chainfall_solver PUBLIC chainfall_model Threads::Threads)

add_subdirectory(timed)
add_subdirectory(generator)
add_subdirectory(computer)
