add_library(chainfall_formats STATIC
    board_text.cpp
    diagnostic.cpp
    fault_text.cpp
    fields.cpp
    files.cpp
    json/decoding.cpp
    json/loose_text.cpp
    json/reader.cpp
    json/tokens.cpp
    json/value.cpp
    json/writer.cpp
    level_reader.cpp
    level_writer.cpp
    pack.cpp
    pack_reader.cpp
    pack_writer.cpp
    read_cascade.cpp
    read_stack.cpp
    recognition.cpp
    rows.cpp
    translation.cpp)

target_link_libraries(chainfall_formats
    PUBLIC chainfall_model Qt6::Core
    PRIVATE nlohmann_json::nlohmann_json)
target_precompile_headers(chainfall_formats PRIVATE <QCoreApplication> <QStringList> <variant>)

file(GLOB packs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/packs/*.json)
qt_add_resources(chainfall_formats packs PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources FILES ${packs})

add_subdirectory(peers)
add_subdirectory(replay)
