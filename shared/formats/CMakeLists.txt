add_library(chainfall_formats STATIC
    board_text.cpp
    diagnostic.cpp
    fault_text.cpp
    fields/field.cpp
    fields/fields.cpp
    fields/typed_text.cpp
    files.cpp
    json/decoding.cpp
    json/loose_text.cpp
    json/reader.cpp
    json/tokens.cpp
    json/value.cpp
    json/writer.cpp
    level/cascade_reader.cpp
    level/key_reader.cpp
    level/level_reader.cpp
    level/level_writer.cpp
    level/rows.cpp
    level/shaped_keys.cpp
    level/stack_reader.cpp
    pack.cpp
    pack_reader.cpp
    pack_texts.cpp
    pack_writer.cpp
    peers/attack_file.cpp
    peers/block_attack.cpp
    peers/export.cpp
    peers/export_losses.cpp
    peers/imported_entry.cpp
    peers/pad.cpp
    peers/panel_attack_reader.cpp
    peers/panel_attack_writer.cpp
    peers/panel_origin.cpp
    peers/panel_text.cpp
    peers/passage.cpp
    peers/recorder.cpp
    peers/recording.cpp
    peers/released_rows.cpp
    play_warnings.cpp
    recognition.cpp
    replay/replay_reader.cpp
    replay/replay_writer.cpp
    replay/saved_game.cpp
    sharing/bits.cpp
    sharing/code_frame.cpp
    sharing/compact_keys.cpp
    sharing/compact_values.cpp
    sharing/compression.cpp
    sharing/pasted_text.cpp
    sharing/picture_code.cpp
    sharing/share_code.cpp
    translation.cpp)

if(WIN32) # The macros of Windows' header must not reach other sources.
    set_source_files_properties(json/decoding.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

target_link_libraries(chainfall_formats
    PUBLIC chainfall_model Qt6::Core
    PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
target_precompile_headers(chainfall_formats PRIVATE <QCoreApplication> <QStringList> <variant>)

file(GLOB packs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/packs/*.json)
qt_add_resources(chainfall_formats packs PREFIX /
    BASE ${PROJECT_SOURCE_DIR}/resources FILES ${packs})
