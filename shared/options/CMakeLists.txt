add_library(chainfall_options STATIC
    bindings.cpp
    commands.cpp
    key_layout.cpp
    options.cpp)

target_link_libraries(chainfall_options PUBLIC chainfall_play Qt6::Gui)
