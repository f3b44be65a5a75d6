chainfall_benchmark(bench_ticks ticks.cpp)
target_link_libraries(bench_ticks PRIVATE chainfall_test_support)
target_compile_definitions(bench_ticks PRIVATE CHAINFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

chainfall_benchmark(bench_packs packs.cpp)
target_link_libraries(bench_packs PRIVATE chainfall_test_support)
