add_library(chainfall_cards STATIC
    card.cpp
    contact_sheet.cpp
    level_art.cpp
    pages.cpp
    transfer.cpp)

chainfall_use_view(chainfall_cards)
target_link_libraries(chainfall_cards PUBLIC chainfall_formats chainfall_view)
