add_library(chainfall_view STATIC
    access/announce.cpp
    access/cell_table.cpp
    access/drawn_part.cpp
    access/roles.cpp
    art/backdrop.cpp
    art/block_art.cpp
    art/board_shape.cpp
    art/cell_painter.cpp
    art/incoming_tray.cpp
    art/palettes.cpp
    art/piece_art.cpp
    art/preview.cpp
    art/scenery.cpp
    art/shapes.cpp
    art/shown_area.cpp
    art/sprite.cpp
    art/text.cpp
    art/theme.cpp
    board/badges.cpp
    board/board_view.cpp
    board/cascade_pieces.cpp
    board/effects.cpp
    board/gauges.cpp
    board/gesture.cpp
    board/ground.cpp
    board/overlay.cpp
    board/particles.cpp
    board/power_show.cpp
    board/presenter.cpp
    board/stack_pieces.cpp
    board/voice.cpp
    clock.cpp
    input/cascade_controls.cpp
    input/controls.cpp
    input/key_names.cpp
    input/key_places.cpp
    input/order.cpp
    input/stack_controls.cpp
    launcher.cpp
    options.cpp
    play/attack_tray.cpp
    play/goal_panel.cpp
    play/key_legend.cpp
    play/narrator.cpp
    play/play_layout.cpp
    play/play_loop.cpp
    play/play_screen.cpp
    play/play_view.cpp
    play/played_board.cpp
    play/status_panel.cpp
    speech/board_words.cpp
    speech/goal_words.cpp
    speech/move_report.cpp
    speech/speech.cpp
    ui/action.cpp
    ui/banner.cpp
    ui/button.cpp
    ui/focus.cpp
    ui/interlude.cpp
    ui/panel.cpp
    ui/ribbon.cpp
    ui/screen.cpp
    wording.cpp
    worker.cpp)

chainfall_use_widgets(chainfall_view)
target_precompile_headers(chainfall_view PRIVATE <QAction> <QApplication> <QDir> <QGraphicsView>
    <QJsonObject> <QMouseEvent> <QPainter> <bitset> <deque> <span> <variant>)
add_subdirectory(sound)
target_link_libraries(chainfall_view PUBLIC chainfall_options chainfall_play Qt6::Svg)
target_link_libraries(chainfall_view PUBLIC chainfall_sound)

if(TARGET PkgConfig::xkb)
    target_sources(chainfall_view PRIVATE input/system_layout_x11.cpp)
    target_link_libraries(chainfall_view PRIVATE PkgConfig::xkb)
else()
    target_sources(chainfall_view PRIVATE input/system_layout_none.cpp)
endif()

file(GLOB art CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/art/app/*.svg ${PROJECT_SOURCE_DIR}/resources/art/symbols/*.svg)
qt_add_resources(chainfall_view art PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources FILES ${art})
