cmake_minimum_required(VERSION 4.4)
project(starsweep VERSION 0.2.0 DESCRIPTION "A 2D space shooter to play and to learn from" LANGUAGES CXX)

option(STARSWEEP_DESKTOP "Build the modules that need SDL, and the game itself" ON)
option(STARSWEEP_TESTS "Build the tests, if GoogleTest is installed" ${PROJECT_IS_TOP_LEVEL})
option(STARSWEEP_INSTALL "Install and package the game and the library" ${PROJECT_IS_TOP_LEVEL})
option(STARSWEEP_PORTABLE "Link the game so that its packages run on other Linux systems" OFF)
option(STARSWEEP_COURSE "Build the course's checks and scenes" OFF)
option(STARSWEEP_BENCH "Build the benchmark" OFF)
option(STARSWEEP_FUZZ "Build the fuzzers (needs Clang)" OFF)
option(STARSWEEP_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(STARSWEEP_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")  # the same for every build type

include(GNUInstallDirs)
include(cmake/compilers.cmake)
include(cmake/modules.cmake)
include(cmake/catalogue.cmake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(FastFloat REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(starsweep_utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_path(SIMDE_INCLUDE_DIR simde/x86/sse2.h REQUIRED)

# Only one file uses it, and from its headers alone, so that no package needs its shared library.
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)

# Each module may use only those above it.
starsweep_module(core LIBRARIES PkgConfig::starsweep_utf8proc Threads::Threads)
target_include_directories(starsweep_core SYSTEM PRIVATE "${SIMDE_INCLUDE_DIR}")
starsweep_module(engine USES core)
starsweep_module(game USES engine)
starsweep_module(pilot USES game)
starsweep_module(files USES game LIBRARIES fmt::fmt ZLIB::ZLIB
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:FastFloat::fast_float>)
target_include_directories(starsweep_files SYSTEM PRIVATE "${TOML_INCLUDE_DIR}")
starsweep_module(view USES game LIBRARIES fmt::fmt)
starsweep_module(screens USES pilot files view LIBRARIES fmt::fmt)

starsweep_catalogue(enemies EnemyKind coded_enemy_kinds enemy_kind.hpp)
starsweep_catalogue(power_ups PowerUpKind coded_power_up_kinds power_up.hpp)
starsweep_catalogue(ships Ship coded_ships ship.hpp)
starsweep_catalogue(modes Mode all_modes mode.hpp)
starsweep_asset_names(sprites svg sprite_names)
starsweep_asset_names(backdrops jpg backdrop_names title catch invaders runner)  # made for other fields
starsweep_asset_names(music ogg music_names)
starsweep_asset_names(sounds ogg sound_names)
starsweep_asset_names(stages toml stage_names)
starsweep_pack_files(assets/content shipped_pack_files)
starsweep_pack_files(src/files/replay/released released_pack_files)

# `game` declares the lists of the shipped pack, such as all_ships(), and `files` reads them.
target_link_libraries(starsweep_game INTERFACE $<LINK_ONLY:starsweep::files>)

if(STARSWEEP_DESKTOP)
    find_package(CLI11 REQUIRED)
    find_package(pugixml REQUIRED)
    include(cmake/desktop_libraries.cmake)
    include(cmake/assets.cmake)

    starsweep_module(platform USES screens LIBRARIES fmt::fmt pugixml::pugixml starsweep::desktop_libraries)
    starsweep_module(app USES platform LIBRARIES fmt::fmt $<BUILD_INTERFACE:CLI11::CLI11>)

    file(RELATIVE_PATH installed_assets
        "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/starsweep")
    target_compile_definitions(starsweep_platform PRIVATE
        STARSWEEP_INSTALLED_ASSETS="${installed_assets}")
    target_compile_definitions(starsweep_app PRIVATE STARSWEEP_VERSION="${PROJECT_VERSION}"
        STARSWEEP_DATA_SUFFIX="$<$<BOOL:${STARSWEEP_COURSE}>:-course>")

    if(EMSCRIPTEN)
        include(cmake/browser_program.cmake)
    elseif(PROJECT_IS_TOP_LEVEL OR STARSWEEP_INSTALL)
        include(cmake/desktop_program.cmake)
    endif()
endif()

# Needs neither SDL nor GoogleTest, so that it can be built for any system.
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(tests/portable)
endif()

if(STARSWEEP_TESTS AND UNIX)
    find_package(GTest CONFIG QUIET)
    if(GTest_FOUND AND TARGET GTest::gmock)
        enable_testing()
        add_subdirectory(tests)
    else()
        message(STATUS "GoogleTest and GoogleMock were not found, so the tests are left out")
    endif()
endif()

if(STARSWEEP_BENCH)
    add_subdirectory(bench)
endif()

if(STARSWEEP_COURSE)
    add_subdirectory(lessons)
endif()

if(STARSWEEP_INSTALL)
    include(cmake/install.cmake)
endif()
