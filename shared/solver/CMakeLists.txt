add_library(chainfall_solver STATIC
    advice.cpp
    any_win.cpp
    budget.cpp
    canonical.cpp
    cascade_bot.cpp
    computer/computer_player.cpp
    computer/deliberation.cpp
    computer/diagram.cpp
    computer/hand.cpp
    computer/ideas.cpp
    computer/skill.cpp
    difficulty.cpp
    exercise.cpp
    generator/exercise_maker.cpp
    generator/exercise_plan.cpp
    generator/generator.cpp
    generator/growth.cpp
    generator/heap.cpp
    generator/heap_rewind.cpp
    generator/plan.cpp
    generator/rewind.cpp
    generator/selection.cpp
    generator/sketch.cpp
    generator/workshop.cpp
    make_unique.cpp
    obstacle.cpp
    purse.cpp
    rating.cpp
    review/moments.cpp
    review/review.cpp
    search/column_bound.cpp
    search/demand.cpp
    search/fingerprint.cpp
    search/game_space.cpp
    search/meter.cpp
    search/opening.cpp
    search/spreads.cpp
    search/table.cpp
    search/threads.cpp
    solve.cpp
    technique.cpp
    timed/estimate.cpp
    timed/fingerprint.cpp
    timed/fingerprint_table.cpp
    timed/frontier.cpp
    timed/gathering.cpp
    timed/search.cpp
    timed/timed.cpp
    timed/timeline.cpp
    verdict.cpp
    walk.cpp)

target_link_libraries(chainfall_solver PUBLIC chainfall_model Threads::Threads)

# The searches cross many small files. As one unit they inline into each other, on any compiler.
set_target_properties(chainfall_solver PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
