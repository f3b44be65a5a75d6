chainfall_unit_tests(bundled_pack_tests bundled_packs_test.cpp)
target_link_libraries(bundled_pack_tests PRIVATE chainfall_formats chainfall_solver)

add_test(NAME layers
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
