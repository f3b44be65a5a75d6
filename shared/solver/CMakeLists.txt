add_library(chainfall_solver STATIC
    budget.cpp)
target_link_libraries(chainfall_solver PUBLIC chainfall_model Threads::Threads)

add_subdirectory(timed)
add_subdirectory(generator)
