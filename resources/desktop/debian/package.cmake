# The Debian package that `./dev package` builds.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME chainfall)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/follow_policy.cmake)

# A package must name an address. The project has none, and .invalid is reserved for saying so.
set(CPACK_PACKAGE_CONTACT "The Chainfall developers <nobody@chainfall.invalid>"
    CACHE STRING "The maintainer of the Debian package")

set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "match-3 game of chains, garbage and puzzles")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Chainfall has two rule sets: a rising well with garbage and chains, and a
board that refills. It offers puzzles, arcade modes, and versus play against
a friend or the computer.

The package also holds an editor that proves each level as it is drawn, and
a solver and a puzzle generator for the command line.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# dpkg-shlibdeps finds what is linked, and the SVG plugins come with libqt6svg6. These are loaded
# at run time: the plugins for X11 and Wayland, the words of Qt's own dialogs, and the typeface.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, fonts-inter, hicolor-icon-theme")
# Only Japanese needs these, and they are large.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk | fonts-ipafont-gothic | fonts-vlgothic")

include(CPack)
