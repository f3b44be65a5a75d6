# What `cmake --install` gives. The packs, the art and the translations are inside the programs.
include(GNUInstallDirs)

set(programs chainfall-cli)
if(CHAINFALL_GUI)
    list(APPEND programs chainfall chainfall-editor)
endif()

install(TARGETS ${programs})
install(FILES ${PROJECT_SOURCE_DIR}/docs/pack.schema.json
    DESTINATION ${CMAKE_INSTALL_DATADIR}/chainfall)

# The manual keeps its layout, so that its links hold.
set(manual_folder ${CMAKE_INSTALL_DATADIR}/doc/chainfall)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE
    DESTINATION ${manual_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual_folder})

if(UNIX)
    foreach(program ${programs})
        configure_file(man/${program}.6.in ${program}.6 @ONLY)
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.6
            DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    endforeach()
endif()

if(CHAINFALL_GUI AND UNIX AND NOT APPLE)
    install(FILES chainfall.desktop chainfall-editor.desktop
        DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ../art/app/chainfall.svg ../art/app/chainfall-editor.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES local.chainfall.game.metainfo.xml local.chainfall.editor.metainfo.xml
        DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES mime.xml RENAME chainfall.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    include(debian/package.cmake)
endif()
