chainfall_unit_tests(translation_tests
    catalog_faults.cpp
    catalogs_test.cpp
    switching_test.cpp)
target_link_libraries(translation_tests PRIVATE chainfall_formats)
target_compile_definitions(translation_tests PRIVATE
    CHAINFALL_CMAKE="${CMAKE_COMMAND}" CHAINFALL_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
set_target_properties(translation_tests PROPERTIES UNITY_BUILD ON)

# The real programs, on a system whose language is German. Only Unix reads it from the environment.
function(chainfall_test_in_german name expected)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION ${expected}
        ENVIRONMENT "LANGUAGE=de;LC_ALL=de_DE.UTF-8;CHAINFALL_DATA_DIR=${CMAKE_CURRENT_BINARY_DIR}/no-data")
endfunction()

if(UNIX AND NOT APPLE)
    chainfall_test_in_german(cli_stays_english "there is no such file" chainfall-cli check absent.json)
    if(CHAINFALL_GUI)
        chainfall_test_in_german(game_follows_system "Ein Paket" chainfall --help)
        chainfall_test_in_german(editor_follows_system "Ein Paket" chainfall-editor --help)
    endif()
endif()
