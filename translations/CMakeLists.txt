# Every catalog in this folder is a language of the game and the editor.
file(GLOB catalogs CONFIGURE_DEPENDS chainfall_*.ts)
qt_add_lrelease(chainfall_formats TS_FILES ${catalogs} OPTIONS -silent
    QM_FILES_OUTPUT_VARIABLE compiled_catalogs)
qt_add_resources(chainfall_formats translations PREFIX /i18n
    BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogs} OUTPUT_TARGETS embedded)
# It is one generated file, and no source for the linter.
set_target_properties(${embedded} PROPERTIES UNITY_BUILD OFF)

add_custom_target(update_translations
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DROOT=${PROJECT_SOURCE_DIR}
        -DCATALOGS=${CMAKE_CURRENT_SOURCE_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/update.cmake
    VERBATIM)
