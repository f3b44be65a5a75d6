# The zip and the installer. Each holds all that the programs need on a bare Windows.
install(FILES ${CMAKE_CURRENT_LIST_DIR}/NOTICE.txt ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION .)
set(CHAINFALL_LICENSES_DIR "" CACHE PATH "The licences of the libraries and the typeface, to be packed")
if(CHAINFALL_LICENSES_DIR)
    install(DIRECTORY ${CHAINFALL_LICENSES_DIR}/ DESTINATION licenses)
endif()

# Which of these there are depends on Qt's version, and on the parts of it that the build uses.
set(plugin_files)
foreach(plugin QWindowsIntegration QWindowsVistaStyle QModernWindowsStyle QSvg QSvgIcon QSchannelBackend)
    set(target Qt6::${plugin}Plugin)
    if(TARGET ${target})
        get_target_property(kind ${target} QT_PLUGIN_TYPE)
        install(IMPORTED_RUNTIME_ARTIFACTS ${target} DESTINATION plugins/${kind})
        string(APPEND plugin_files " \"$<TARGET_FILE:${target}>\"")
    endif()
endforeach()

# The words of Qt's own dialogs, in each of our languages.
file(GLOB catalogs RELATIVE ${PROJECT_SOURCE_DIR}/translations ${PROJECT_SOURCE_DIR}/translations/chainfall_*.ts)
list(TRANSFORM catalogs REPLACE "chainfall(.*)\\.ts" "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase\\1.qm")
install(FILES ${catalogs} DESTINATION translations OPTIONAL)

list(TRANSFORM programs REPLACE "(.+)" "\"$<TARGET_FILE:\\1>\"" OUTPUT_VARIABLE program_files)
list(JOIN program_files " " program_files)
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
set(library_folders $<TARGET_FILE_DIR:Qt6::Core> ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
if(TARGET SDL2::SDL2)
    list(APPEND library_folders $<TARGET_FILE_DIR:SDL2::SDL2>)
endif()
list(TRANSFORM library_folders REPLACE "(.+)" "\"\\1\"")
list(JOIN library_folders " " library_folders)
configure_file(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake.in libraries.cmake.in @ONLY)
file(GENERATE OUTPUT libraries-$<CONFIG>.cmake INPUT ${CMAKE_CURRENT_BINARY_DIR}/libraries.cmake.in)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/libraries-$<CONFIG>.cmake)

set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
include(InstallRequiredSystemLibraries) # Visual Studio's.

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_NAME Chainfall)
set(CPACK_PACKAGE_VENDOR "The Chainfall developers")
set(CPACK_PACKAGE_FILE_NAME chainfall-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(CHAINFALL_GUI)
    list(APPEND CPACK_GENERATOR NSIS)
    set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
    set(CPACK_PACKAGE_INSTALL_DIRECTORY Chainfall)
    set(CPACK_PACKAGE_EXECUTABLES chainfall "Chainfall" chainfall-editor "Chainfall Editor")
    set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
    set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/chainfall.ico)
    set(CPACK_NSIS_MUI_UNIICON ${CPACK_NSIS_MUI_ICON})
    set(CPACK_NSIS_INSTALLED_ICON_NAME chainfall.exe)
    set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
    set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
    set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
  WriteRegStr SHCTX "Software\Classes\chainfall" "" "URL:Chainfall"
  WriteRegStr SHCTX "Software\Classes\chainfall" "URL Protocol" ""
  WriteRegStr SHCTX "Software\Classes\chainfall\DefaultIcon" "" "$INSTDIR\chainfall.exe,0"
  WriteRegStr SHCTX "Software\Classes\chainfall\shell\open\command" "" '"$INSTDIR\chainfall.exe" -- "%1"']])
    set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[  DeleteRegKey SHCTX "Software\Classes\chainfall"]])
endif()

include(CPack)
