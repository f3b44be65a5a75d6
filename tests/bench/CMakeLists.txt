chainfall_benchmark(bench_ticks model/ticks.cpp)
target_link_libraries(bench_ticks PRIVATE chainfall_test_support)

chainfall_benchmark(bench_packs formats/packs.cpp)
target_link_libraries(bench_packs PRIVATE chainfall_formats)

foreach(name cascade_bot coach generator solver suggest timed versus)
    chainfall_benchmark(bench_${name} solver/${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE chainfall_formats chainfall_plain_search chainfall_solver)
endforeach()

if(TARGET Qt6::WebSockets)
    chainfall_benchmark(bench_relay net/relay.cpp)
    add_dependencies(bench_relay chainfall-cli)
    target_compile_definitions(bench_relay PRIVATE CHAINFALL_CLI="$<TARGET_FILE:chainfall-cli>")
    target_link_libraries(bench_relay PRIVATE chainfall_net Qt6::WebSockets)
endif()

if(CHAINFALL_GUI)
    chainfall_benchmark(bench_editor editor/editor.cpp)
    target_link_libraries(bench_editor PRIVATE chainfall_gui_rigs)

    add_subdirectory(game)
    add_subdirectory(sound)
endif()
