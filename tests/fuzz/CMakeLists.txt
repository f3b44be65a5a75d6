option(CHAINFALL_FUZZERS "Build the libFuzzer programs; see docs/contributing.md" OFF)

add_library(chainfall_fuzz_targets STATIC online_targets.cpp targets.cpp)
target_link_libraries(chainfall_fuzz_targets PUBLIC chainfall_play chainfall_test_support)

# The entry point is always compiled, so that the usual build and lint keep it sound.
add_library(chainfall_fuzz_entry OBJECT entry.cpp)
target_link_libraries(chainfall_fuzz_entry PUBLIC chainfall_fuzz_targets)

if(CHAINFALL_FUZZERS)
    add_executable(fuzz)
    target_link_libraries(fuzz PRIVATE chainfall_fuzz_entry)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()

chainfall_unit_tests(fuzz_tests inputs_test.cpp)
target_link_libraries(fuzz_tests PRIVATE chainfall_fuzz_targets)
