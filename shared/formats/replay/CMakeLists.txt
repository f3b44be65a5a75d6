target_sources(chainfall_formats PRIVATE
    replay_reader.cpp
    replay_writer.cpp)
