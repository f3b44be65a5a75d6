add_library(chainfall_sound STATIC
    board_sounds.cpp
    device_speaker.cpp
    effect_notes.cpp
    mixer.cpp
    music/action_piece.cpp
    music/chords.cpp
    music/menus_piece.cpp
    music/player.cpp
    music/puzzles_piece.cpp
    music/score.cpp
    output.cpp
    speaker.cpp
    synth/band.cpp
    synth/bus.cpp
    synth/limiter.cpp
    synth/reverb.cpp
    synth/voice.cpp)

target_link_libraries(chainfall_sound PUBLIC chainfall_model Qt6::Core)
set_target_properties(chainfall_sound PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

# Qt's device is always compiled, so that the usual build and lint keep it working.
add_library(chainfall_sound_qt OBJECT device_qt.cpp)
target_link_libraries(chainfall_sound_qt PRIVATE chainfall_model Qt6::Multimedia)
if(TARGET PkgConfig::pulse)
    target_sources(chainfall_sound PRIVATE device_pulse.cpp)
    target_link_libraries(chainfall_sound PRIVATE PkgConfig::pulse)
else()
    target_link_libraries(chainfall_sound PRIVATE chainfall_sound_qt)
endif()
