# Builds the libraries that the game uses for a system that has no packages of them, each by its
# own build files and as a static library. `libraries` in scripts/cross.sh drives it.
#
# Configure it with a file from cmake/toolchains, and with:
#   STARSWEEP_LIBRARIES  where to install them
#   SOURCES              the folder of Debian's source packages, unpacked
#   DESKTOP              whether to build those that only the window and the sound need
cmake_minimum_required(VERSION 4.4)
project(starsweep_libraries LANGUAGES C)
include(ExternalProject)

set(prefix "${STARSWEEP_LIBRARIES}")
set(quietly LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_OUTPUT_ON_FAILURE ON)

# A package's own licence, and Debian's list of the authors and licences of all its parts.
function(keep_licence package)
    set(source "${SOURCES}/${package}")
    file(GLOB files LIST_DIRECTORIES OFF "${source}/LICENSE*" "${source}/COPYING" "${source}/docs/FTL.TXT")
    file(MAKE_DIRECTORY "${prefix}/licences")
    execute_process(COMMAND "${CMAKE_COMMAND}" -E cat ${files} "${source}/debian/copyright"
        OUTPUT_FILE "${prefix}/licences/${package}.txt" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# library(PACKAGE [PREFIXED TEXT] [ON OPTION...] [OFF OPTION...] [THEN ExternalProject's arguments])
function(library package)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "PREFIXED" "ON;OFF;THEN")
    list(TRANSFORM given_ON REPLACE "(.+)" "-D${given_PREFIXED}\\1=ON")
    list(TRANSFORM given_OFF REPLACE "(.+)" "-D${given_PREFIXED}\\1=OFF")

    keep_licence(${package})
    ExternalProject_Add(${package} SOURCE_DIR "${SOURCES}/${package}"
        CMAKE_ARGS --toolchain "${CMAKE_TOOLCHAIN_FILE}" -Wno-author -Wno-deprecated
            "-DSTARSWEEP_LIBRARIES=${prefix}" "-DCMAKE_INSTALL_PREFIX=${prefix}"
            -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF
            "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG"
            -DCMAKE_POSITION_INDEPENDENT_CODE=OFF -DBUILD_TESTING=OFF
            -DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DCMAKE_C_STANDARD=11
            ${given_ON} ${given_OFF}
        ${quietly}
        ${given_THEN})
endfunction()

library(fast-float)
library(fmtlib PREFIXED FMT_ OFF DOC TEST)
library(nlohmann-json3 OFF JSON_BuildTests)
library(tomlplusplus)
library(utf8proc)

keep_licence(simde)
file(COPY "${SOURCES}/simde/simde" DESTINATION "${prefix}/include")

# Its CMake file insists on a shared library too, and its script builds in a copy of the sources.
keep_licence(zlib)
ExternalProject_Add(zlib URL "${SOURCES}/zlib" BUILD_IN_SOURCE ON
    CONFIGURE_COMMAND "${CMAKE_COMMAND}" -E env "CC=${CMAKE_C_COMPILER}" "AR=${CMAKE_AR}"
        "RANLIB=${CMAKE_RANLIB}" ./configure --static "--prefix=${prefix}"
    BUILD_COMMAND make libz.a
    INSTALL_COMMAND make install
    ${quietly})

if(NOT DESKTOP)
    return()
endif()

library(cli11 PREFIXED CLI11_ OFF BUILD_TESTS BUILD_EXAMPLES BUILD_DOCS)
library(pugixml)
library(libwebp PREFIXED WEBP_ OFF USE_THREAD BUILD_ANIM_UTILS BUILD_CWEBP BUILD_DWEBP BUILD_GIF2WEBP
    BUILD_IMG2WEBP BUILD_VWEBP BUILD_WEBPINFO BUILD_LIBWEBPMUX BUILD_WEBPMUX BUILD_EXTRAS
    THEN BUILD_COMMAND "${CMAKE_COMMAND}" --build . --target webpdecoder  # the game writes no WebP
    INSTALL_COMMAND install -D libwebpdecoder.a "${prefix}/lib/libwebp.a"
    COMMAND install -D -t "${prefix}/include/webp" <SOURCE_DIR>/src/webp/decode.h <SOURCE_DIR>/src/webp/types.h)
library(freetype PREFIXED FT_DISABLE_ ON BZIP2 PNG HARFBUZZ BROTLI THEN DEPENDS zlib)

library(libsdl2 PREFIXED SDL_ OFF SHARED TEST CCACHE VULKAN SYSTEM_ICONV)
library(libsdl2-image PREFIXED SDL2IMAGE_ ON WEBP
    OFF VENDORED DEPS_SHARED SAMPLES BMP GIF LBM PCX PNM QOI TGA XCF XPM XV JPG_SAVE
    THEN DEPENDS libsdl2 libwebp)
library(libsdl2-mixer PREFIXED SDL2MIXER_ OFF VENDORED DEPS_SHARED SAMPLES CMD FLAC MOD MP3 MIDI OPUS
    THEN DEPENDS libsdl2)
library(libsdl2-ttf PREFIXED SDL2TTF_ OFF VENDORED SAMPLES THEN DEPENDS libsdl2 freetype)

# pixman is built by Meson, which has its own kind of toolchain file.
string(TOLOWER "${CMAKE_SYSTEM_NAME}" system)
if(EMSCRIPTEN)
    set(for_wasm -Dssse3=disabled
        "-Dc_args=${CMAKE_C_FLAGS} -DHAVE_GETISAX '-I${CMAKE_CURRENT_SOURCE_DIR}/for_pixman'")
endif()
set(cross_file "${CMAKE_BINARY_DIR}/meson.ini")
file(CONFIGURE OUTPUT "${cross_file}" @ONLY CONTENT [[
[binaries]
c = '@CMAKE_C_COMPILER@'
ar = '@CMAKE_AR@'

[host_machine]
system = '@system@'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
]])

keep_licence(pixman)
ExternalProject_Add(pixman SOURCE_DIR "${SOURCES}/pixman"
    CONFIGURE_COMMAND meson setup <BINARY_DIR> <SOURCE_DIR> --cross-file "${cross_file}"
        --prefix "${prefix}" --libdir lib --buildtype release --default-library static
        -Db_staticpic=false -Dtests=disabled -Dgtk=disabled -Dlibpng=disabled -Dopenmp=disabled
        -Dmmx=disabled ${for_wasm}
    BUILD_COMMAND meson compile
    INSTALL_COMMAND meson install
    # It starts no threads, and in a browser these flags would ask for them.
    COMMAND sed -i -E "s/ -(pthread|sPTHREAD[^ ]*)//g" "${prefix}/lib/pkgconfig/pixman-1.pc"
    ${quietly})
