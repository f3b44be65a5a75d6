add_library(chainfall_sound STATIC
    board_sounds.cpp
    speaker.cpp)

target_link_libraries(chainfall_sound PUBLIC chainfall_model Qt6::Multimedia)
