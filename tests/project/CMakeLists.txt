chainfall_unit_tests(bundled_pack_tests campaign.cpp
    bundled_packs_test.cpp
    cascade_pack_test.cpp
    lessons_pack_test.cpp
    orchard_pack_test.cpp
    puzzle_packs_test.cpp
    stages_pack_test.cpp
    timing_pack_test.cpp)
target_link_libraries(bundled_pack_tests PRIVATE chainfall_formats chainfall_solver)

add_test(NAME layers
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)

# The first Python on the path need not be the one that has the system's modules.
function(has_jsonschema result python)
    execute_process(COMMAND ${python} -c "import jsonschema" RESULT_VARIABLE status ERROR_QUIET)
    if(NOT status EQUAL 0)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()
find_program(PYTHON_WITH_JSONSCHEMA NAMES python3 python VALIDATOR has_jsonschema REQUIRED)

# Runs NAME_test.py.
function(chainfall_python_test name)
    add_test(NAME ${name} COMMAND ${PYTHON_WITH_JSONSCHEMA} -B -m unittest ${name}_test
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_property(TEST ${name} PROPERTY ENVIRONMENT CMAKE=${CMAKE_COMMAND}
        CHAINFALL_CLI=$<TARGET_FILE:chainfall-cli> CHAINFALL_BUILD_DIR=${PROJECT_BINARY_DIR})
endfunction()

chainfall_python_test(console)
chainfall_python_test(folders)
chainfall_python_test(schema)
chainfall_python_test(manual_examples)
chainfall_python_test(manual_links)
if(TARGET Qt6::WebSockets)
    chainfall_python_test(online)
endif()
if(CHAINFALL_GUI AND LINUX)
    chainfall_python_test(install)
endif()
