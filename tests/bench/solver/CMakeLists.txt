chainfall_benchmark(solver_bench solver_bench.cpp)
target_link_libraries(solver_bench PRIVATE chainfall_formats chainfall_plain_search chainfall_solver)
target_compile_definitions(solver_bench PRIVATE
    CHAINFALL_SOLVER_DATA="${PROJECT_SOURCE_DIR}/tests/data/solver")
