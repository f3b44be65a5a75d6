add_executable(screenshots main.cpp album.cpp animation.cpp game_pictures.cpp editor_pictures.cpp)
chainfall_use_view(screenshots)
target_link_libraries(screenshots PRIVATE chainfall_gui_rigs)
target_compile_definitions(screenshots PRIVATE CHAINFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(screenshots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# Calls of freshSeed() go to fixed_seed.cpp, so that a retake shows the same games.
if(LINUX)
    target_sources(screenshots PRIVATE fixed_seed.cpp)
    target_link_options(screenshots PRIVATE LINKER:--wrap=_ZN9chainfall9freshSeedEv)
endif()

add_test(NAME screenshots COMMAND screenshots ${CMAKE_CURRENT_BINARY_DIR}/trial --no-animation)
set_tests_properties(screenshots PROPERTIES ${gui_properties})
