find_package(GTest REQUIRED)

# Tests spend their time in the libraries, and optimising their own code would only slow the build.
set(lightly_optimised $<$<AND:$<NOT:$<CONFIG:Debug>>,$<NOT:$<BOOL:${MSVC}>>>:-Og>)

# The one precompiled header of all the unit tests.
file(CONFIGURE OUTPUT test_headers.cpp CONTENT "")
add_library(chainfall_test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/test_headers.cpp)
target_link_libraries(chainfall_test_headers PRIVATE GTest::gmock Qt6::Core)
target_precompile_headers(chainfall_test_headers PRIVATE <gmock/gmock.h> <QCoreApplication> <QDir>)
target_compile_options(chainfall_test_headers PRIVATE ${lightly_optimised})
set_target_properties(chainfall_test_headers PROPERTIES UNITY_BUILD OFF)

# What the tests with windows need. On Windows, Qt's offscreen platform sees no font of the system,
# and Qt Test would send its results to a debugger.
set(gui_properties LABELS gui)
if(WIN32)
    list(APPEND gui_properties ENVIRONMENT QT_QPA_FONTDIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts
        ENVIRONMENT_MODIFICATION QT_FORCE_STDERR_LOGGING=set:1)
endif()

# A suite of unit tests, without windows.
function(chainfall_unit_tests name)
    add_executable(${name} ${ARGN})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PRIVATE GTest::gtest_main GTest::gmock Qt6::Core)
    target_precompile_headers(${name} REUSE_FROM chainfall_test_headers)
    target_compile_options(${name} PRIVATE ${lightly_optimised})
    target_compile_definitions(${name} PRIVATE CHAINFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()

# A benchmark program. Only `./dev bench` builds and runs them; the linter reads them.
add_custom_target(benchmarks)
function(chainfall_benchmark name)
    add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
    add_dependencies(benchmarks ${name})
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${name} PRIVATE CHAINFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endfunction()

add_subdirectory(support)
add_subdirectory(model)
add_subdirectory(play)
add_subdirectory(solver)
add_subdirectory(formats)
add_subdirectory(net)
add_subdirectory(cli)
add_subdirectory(fuzz)
add_subdirectory(project)
add_subdirectory(translations)
if(CHAINFALL_GUI)
    add_subdirectory(editor)
    add_subdirectory(game)
    add_subdirectory(gui)
    add_subdirectory(screenshots)
    add_subdirectory(sound)
endif()
add_subdirectory(bench)
