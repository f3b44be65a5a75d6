name: Build and test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    env:
      CHAINFALL_WERROR: "ON"
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test
      - run: ./dev package --check
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: build/chainfall_*.deb

  windows-mingw:
    runs-on: windows-latest
    timeout-minutes: 90
    needs: typeface
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p nsis:p qt6-base:p qt6-multimedia:p qt6-svg:p qt6-tools:p
            qt6-translations:p qt6-websockets:p SDL2:p zlib:p nlohmann-json:p gtest:p python-jsonschema:p
      - uses: actions/download-artifact@v4
        with:
          name: typeface
          path: build/typeface
      - run: cmake --preset windows-mingw -DCHAINFALL_FONT_DIR=build/typeface -DCHAINFALL_LICENSES_DIR=build/licenses
      - run: cmake --build --preset windows-mingw
      - run: ctest --preset windows-mingw
      - name: Gather the licences
        run: |
          cp -r "$MINGW_PREFIX/share/licenses" build/licenses
          cp build/typeface/copyright build/licenses/Inter.txt
      - run: cpack --preset windows-mingw
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/mingw/chainfall-*-windows.*

  windows-msvc:
    runs-on: windows-latest
    timeout-minutes: 90
    needs: typeface
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.*
          modules: qtmultimedia qtwebsockets
      - uses: actions/download-artifact@v4
        with:
          name: typeface
          path: build/typeface
      - run: pip install jsonschema
      - name: Install the other libraries, and configure
        run: |
          $env:VCPKG_ROOT = $env:VCPKG_INSTALLATION_ROOT
          & "$env:VCPKG_ROOT/vcpkg" install --triplet x64-windows gtest nlohmann-json sdl2 zlib
          cmake --preset windows-msvc -DCHAINFALL_FONT_DIR=build/typeface
      - run: cmake --build --preset windows-msvc
      - run: ctest --preset windows-msvc

  macos:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja qt sdl2 nlohmann-json googletest && brew install --cask font-inter
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install jsonschema
      - run: cmake --preset macos
      - run: cmake --build --preset macos
      - run: ctest --preset macos

  # Windows gets the same files of Inter that the Debian package depends on.
  typeface:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y fonts-inter
      - run: mkdir typeface && cp /usr/share/fonts/opentype/inter/Inter-* /usr/share/doc/fonts-inter/copyright typeface
      - uses: actions/upload-artifact@v4
        with:
          name: typeface
          path: typeface
