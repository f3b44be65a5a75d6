target_sources(chainfall_solver PRIVATE
    canonical.cpp
    generator.cpp
    growth.cpp
    plan.cpp
    rewind.cpp
    selection.cpp
    sketch.cpp)
