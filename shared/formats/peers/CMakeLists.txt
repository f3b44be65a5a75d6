target_sources(chainfall_formats PRIVATE
    block_attack.cpp
    export.cpp
    imported_entry.cpp
    panel_attack_reader.cpp
    panel_attack_writer.cpp
    panel_text.cpp
    recording.cpp)
