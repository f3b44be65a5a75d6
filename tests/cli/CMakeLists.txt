chainfall_unit_tests(cli_tests
    bot_test.cpp check_test.cpp
    coach_test.cpp
    convert_test.cpp
    generate_test.cpp
    play_test.cpp
    share_test.cpp
    shortage_test.cpp
    solve_test.cpp
    suggest_test.cpp
    usage_test.cpp
    verify_test.cpp)
target_link_libraries(cli_tests PRIVATE chainfall_cli)
