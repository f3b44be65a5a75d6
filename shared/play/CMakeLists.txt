add_library(chainfall_play STATIC
    duel_match.cpp
    duel_session.cpp
    pace.cpp
    session.cpp
    swap_window.cpp)

target_link_libraries(chainfall_play PUBLIC chainfall_model)
