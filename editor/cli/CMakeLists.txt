add_library(chainfall_cli STATIC
    bot_command.cpp
    check_command.cpp
    cli.cpp
    command.cpp
    convert_command.cpp
    duel_command.cpp
    exercises_command.cpp
    generate_command.cpp
    play_commands.cpp
    rate_command.cpp
    relay_command.cpp
    review_command.cpp
    share_command.cpp
    solve_command.cpp
    suggest_command.cpp
    verify_command.cpp)
target_include_directories(chainfall_cli PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(chainfall_cli PUBLIC chainfall_formats chainfall_net chainfall_solver)

add_executable(chainfall-cli main.cpp)
target_link_libraries(chainfall-cli PRIVATE chainfall_cli)
