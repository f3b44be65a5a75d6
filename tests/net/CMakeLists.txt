chainfall_unit_tests(net_tests
    agreement_test.cpp
    faults_test.cpp
    feel_test.cpp
    invitation_test.cpp
    race_test.cpp)
target_link_libraries(net_tests PRIVATE chainfall_test_support)

if(TARGET Qt6::WebSockets)
    target_sources(net_tests PRIVATE sockets_test.cpp)
    target_link_libraries(net_tests PRIVATE Qt6::WebSockets)
endif()

# The longest of the tests, on its own so that others run beside it.
chainfall_unit_tests(net_match_tests matches_test.cpp)
target_link_libraries(net_match_tests PRIVATE chainfall_test_support)
