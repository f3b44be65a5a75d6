target_sources(chainfall_solver PRIVATE
    computer_player.cpp
    deliberation.cpp
    diagram.cpp
    hand.cpp
    ideas.cpp
    skill.cpp)
