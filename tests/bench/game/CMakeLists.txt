chainfall_benchmark(bench_game frames.cpp game.cpp memory.cpp process.cpp storage.cpp training.cpp)
target_link_libraries(bench_game PRIVATE chainfall_gui_rigs)
