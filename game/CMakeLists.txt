add_library(chainfall_game STATIC
    application.cpp
    data/high_scores.cpp
    data/library.cpp
    data/progress.cpp
    data/stored_file.cpp
    game_window.cpp
    play/cascade_view.cpp
    play/fresh_puzzle_view.cpp
    play/hinter.cpp
    play/pack_view.cpp
    play/puzzle_view.cpp
    screens/card_list.cpp
    screens/cascade_screen.cpp
    screens/difficulty_screen.cpp
    screens/level_screen.cpp
    screens/menu_screen.cpp
    screens/notice.cpp
    screens/pack_screen.cpp
    screens/title_screen.cpp)

chainfall_use_widgets(chainfall_game)
target_include_directories(chainfall_game PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(chainfall_game PUBLIC chainfall_formats chainfall_solver chainfall_view)

add_executable(chainfall WIN32 main.cpp)
target_link_libraries(chainfall PRIVATE chainfall_game)
