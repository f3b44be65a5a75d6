# The editor's parts that need no window. There is no QApplication here, so a widget would abort.
chainfall_unit_tests(editor_tests
    backup_test.cpp
    history_size_test.cpp
    installation_test.cpp
    pack_store_test.cpp
    recovery_test.cpp
    worker_test.cpp)
target_link_libraries(editor_tests PRIVATE chainfall_editor chainfall_test_support)
set_target_properties(editor_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
