find_package(GTest REQUIRED)

# A suite of unit tests, without windows.
function(chainfall_unit_tests name)
    add_executable(${name} ${ARGN})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PRIVATE GTest::gtest_main GTest::gmock)
    target_precompile_headers(${name} PRIVATE <gmock/gmock.h>)
    target_compile_definitions(${name} PRIVATE CHAINFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()

# A benchmark program. `./dev bench` runs them.
function(chainfall_benchmark name)
    add_executable(${name} ${ARGN})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endfunction()

add_subdirectory(support)
add_subdirectory(model)
add_subdirectory(formats)
add_subdirectory(solver)
add_subdirectory(cli)
add_subdirectory(bench/model)
add_subdirectory(bench/solver)
add_subdirectory(bench/search)
add_subdirectory(search)
