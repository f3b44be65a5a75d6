chainfall_unit_tests(formats_tests
    board_text_test.cpp
    errors_test.cpp
    limits_test.cpp
    reading_test.cpp
    saving_test.cpp
    writing_test.cpp)
target_link_libraries(formats_tests PRIVATE chainfall_test_support)
set_target_properties(formats_tests PROPERTIES UNITY_BUILD ON)

add_subdirectory(../fuzz ${PROJECT_BINARY_DIR}/tests/fuzz)
add_subdirectory(../peers ${PROJECT_BINARY_DIR}/tests/peers)
