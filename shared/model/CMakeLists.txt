add_library(chainfall_model STATIC
    cascade/board.cpp
    cascade/clearing.cpp
    cascade/layout.cpp
    cascade/modes.cpp
    cascade/moves.cpp
    cascade/opening.cpp
    cascade/pieces.cpp
    cascade/powers.cpp
    cascade/rules.cpp
    cascade/runs.cpp
    cascade/search_facts.cpp
    cascade/tile_supply.cpp
    cell.cpp
    color.cpp
    early_end.cpp
    game.cpp
    goal.cpp
    grid.cpp
    input_source.cpp
    keys.cpp
    level.cpp
    move.cpp
    position.cpp
    random.cpp
    replay.cpp
    script.cpp
    sparring.cpp
    stack/breaking.cpp
    stack/drop_queue.cpp
    stack/incoming.cpp
    stack/matching.cpp
    stack/modes.cpp
    stack/motion.cpp
    stack/riser.cpp
    stack/row_supply.cpp
    stack/rules.cpp
    stack/search_facts.cpp
    stack/survey.cpp
    stack/swapping.cpp
    stack/tempo.cpp
    stack/well.cpp
    trace.cpp
    validate.cpp
    versus.cpp)

target_include_directories(chainfall_model PUBLIC ${PROJECT_SOURCE_DIR}/shared)
target_compile_definitions(chainfall_model PUBLIC
    $<$<OR:$<BOOL:${CHAINFALL_CONTRACTS}>,$<CONFIG:Debug>>:CHAINFALL_CONTRACTS>)

# A tick crosses many small files. As one unit they inline into each other, on any compiler.
set_target_properties(chainfall_model PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
