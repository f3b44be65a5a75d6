chainfall_unit_tests(bundled_pack_tests
    bundled_packs_test.cpp campaign.cpp cascade_pack_test.cpp lessons_pack_test.cpp
    puzzle_packs_test.cpp stages_pack_test.cpp timing_pack_test.cpp)
target_link_libraries(bundled_pack_tests PRIVATE chainfall_formats chainfall_solver)

add_test(NAME layers
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
add_test(NAME english_plurals
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>
        -P ${CMAKE_CURRENT_SOURCE_DIR}/english_plurals.cmake)
