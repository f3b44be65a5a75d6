cmake_minimum_required(VERSION 3.25)
project(Chainfall VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "A match-3 game with a level and puzzle editor")

option(CHAINFALL_TESTS "Build the tests and benchmarks" OFF)
option(CHAINFALL_GUI "Build the game and the editor, not just the command line" ON)
option(CHAINFALL_CONTRACTS "Check preconditions and invariants (always on in Debug)" OFF)
option(CHAINFALL_WERROR "Treat compiler warnings as errors" $ENV{CHAINFALL_WERROR})
if(WIN32)
    enable_language(RC)
    set(CHAINFALL_FONT_DIR "" CACHE PATH "The folder of Inter-Regular.otf and its other weights")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${CHAINFALL_WERROR})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual)
endif()
# Searches and readers recurse, so on Windows threads get the 8 MiB of stack that they have on Linux.
if(MSVC)
    add_link_options(/STACK:8388608)
elseif(MINGW)
    add_compile_options(-Wa,-mbig-obj)
    add_link_options(LINKER:--stack=8388608)
    # GCC trusts its own copy of an inline function to spare some registers, but the linker may
    # keep another unit's copy, which does not.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-ipa-ra>)
endif()
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH CHAINFALL_VERSION="${PROJECT_VERSION}")

find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools)
# Without it, there is no online play. It must be of the same Qt as the rest.
find_package(Qt6WebSockets ${Qt6_VERSION} EXACT QUIET HINTS ${Qt6_DIR}/..)
if(CHAINFALL_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Multimedia)
    find_package(SDL2 CONFIG) # Without it, the game has no gamepads.
    find_package(PkgConfig)
    if(PkgConfig_FOUND AND UNIX AND NOT APPLE)
        # Without it, legends show a key's real letter only once it has been pressed.
        pkg_check_modules(xkb IMPORTED_TARGET xkbcommon-x11)
        # Without it, sound goes through Qt, and may not return when the sound server restarts.
        pkg_check_modules(pulse IMPORTED_TARGET libpulse)
    endif()
endif()

# What must exist before clang-tidy can read the sources.
add_custom_target(generated_sources)

# Sets up a target that has widgets or signals.
function(chainfall_use_widgets name)
    set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    add_dependencies(generated_sources ${name}_autogen)
    target_link_libraries(${name} PUBLIC Qt6::Widgets)
    # Widgets spend their time inside Qt, so the last optimisations would only slow the build.
    target_compile_options(${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
endfunction()

# The same, for a target that links the view. It shares the view's precompiled header.
function(chainfall_use_view name)
    chainfall_use_widgets(${name})
    target_precompile_headers(${name} REUSE_FROM chainfall_view)
endfunction()

# Dependencies point one way: each of these knows only those before it.
add_subdirectory(shared/model)
add_subdirectory(shared/play)
add_subdirectory(shared/solver)
add_subdirectory(shared/formats)
add_subdirectory(shared/net)
add_subdirectory(translations)
add_subdirectory(editor/cli)
if(CHAINFALL_GUI)
    add_subdirectory(shared/options)
    add_subdirectory(shared/store)
    add_subdirectory(shared/view)
    add_subdirectory(shared/cards)
    add_subdirectory(game)
    add_subdirectory(editor)
endif()
add_subdirectory(resources/desktop)

if(CHAINFALL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
