chainfall_unit_tests(formats_tests
    board_text_test.cpp
    errors_test.cpp
    keys_test.cpp
    limits_test.cpp
    pack_texts_test.cpp
    peers/block_attack_test.cpp
    peers/export_test.cpp
    peers/panel_attack_test.cpp
    peers/passage_test.cpp
    peers/recording_test.cpp
    pieces_test.cpp
    reading_test.cpp
    replay/replay_file_test.cpp
    saving_test.cpp
    sharing/share_code_test.cpp
    writing_test.cpp)
target_link_libraries(formats_tests PRIVATE chainfall_solver chainfall_test_support)
