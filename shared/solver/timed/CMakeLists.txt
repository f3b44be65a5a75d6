target_sources(chainfall_solver PRIVATE
    cascade_bot.cpp
    estimate.cpp
    fingerprint.cpp
    fingerprint_table.cpp
    frontier.cpp
    gathering.cpp
    search.cpp
    timed.cpp
    timeline.cpp)
