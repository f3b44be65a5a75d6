# What `cmake --install` gives. The packs, the art and the translations are inside the programs.
if(WIN32)
    set(CMAKE_INSTALL_BINDIR .)
endif()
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
    # AppStream demands a homepage. The project has none, and .invalid is reserved for saying so.
    set(CHAINFALL_HOMEPAGE https://chainfall.invalid/ CACHE STRING "The homepage in the AppStream data")
    foreach(file local.chainfall.game.metainfo.xml local.chainfall.editor.metainfo.xml)
        configure_file(${file}.in ${file} @ONLY)
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    endforeach()
    install(FILES mime.xml RENAME chainfall.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    include(debian/package.cmake)
endif()

if(WIN32)
    include(windows/resources.cmake)
    include(windows/package.cmake)
endif()
