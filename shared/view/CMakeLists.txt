add_library(chainfall_view STATIC
    art/backdrop.cpp
    art/block_art.cpp
    art/cell_painter.cpp
    art/preview.cpp
    art/text.cpp
    art/theme.cpp
    board/board_view.cpp
    board/cascade_pieces.cpp
    board/effects.cpp
    board/gauges.cpp
    board/overlay.cpp
    board/stack_pieces.cpp
    clock.cpp
    input/cascade_controls.cpp
    input/commands.cpp
    input/controls.cpp
    input/stack_controls.cpp
    launcher.cpp
    play/goal_panel.cpp
    play/play_layout.cpp
    play/play_view.cpp
    play/session.cpp
    play/status_panel.cpp
    ui/banner.cpp
    ui/button.cpp
    ui/panel.cpp
    ui/screen.cpp
    wording.cpp
    worker.cpp)

chainfall_use_widgets(chainfall_view)
add_subdirectory(sound)
target_link_libraries(chainfall_view PUBLIC chainfall_model Qt6::Svg)
target_link_libraries(chainfall_view PUBLIC chainfall_sound)

file(GLOB symbols CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/art/symbols/*.svg)
qt_add_resources(chainfall_view symbols PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources FILES ${symbols})
