# Gives a program its icon, its version data, and a manifest that asks for UTF-8 and long paths.
function(chainfall_describe program icon description)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endfunction()

chainfall_describe(chainfall-cli chainfall-editor "Chainfall command line")
if(CHAINFALL_GUI)
    chainfall_describe(chainfall chainfall "Chainfall")
    chainfall_describe(chainfall-editor chainfall-editor "Chainfall Editor")

    # The programs look for the typeface beside them, in the build folder as in the package.
    if(CHAINFALL_FONT_DIR)
        foreach(weight Regular Medium SemiBold Bold ExtraBold Black)
            find_file(font NAMES Inter-${weight}.otf Inter-${weight}.ttf PATHS ${CHAINFALL_FONT_DIR}
                NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
            file(COPY ${font} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts)
            unset(font)
        endforeach()
        install(DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts DESTINATION .)
    else()
        message(WARNING "Without CHAINFALL_FONT_DIR the programs and the package lack their typeface.")
    endif()
endif()
