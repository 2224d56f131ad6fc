cmake_minimum_required(VERSION 3.22)
project(starsweep VERSION 0.1.0 DESCRIPTION "A 2D space shooter to play and to learn from" LANGUAGES CXX)

option(STARSWEEP_DESKTOP "Build the modules that need SDL, and the game itself" ON)
option(STARSWEEP_TESTS "Build the tests, if GoogleTest is installed" ${PROJECT_IS_TOP_LEVEL})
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
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

include(cmake/modules.cmake)
include(cmake/catalogue.cmake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)

# Each module may use only those above it.
starsweep_module(core)
starsweep_module(engine USES core)
starsweep_module(game USES engine LIBRARIES Threads::Threads)
starsweep_module(files USES game LIBRARIES fmt::fmt tomlplusplus::tomlplusplus)
starsweep_module(view USES game LIBRARIES fmt::fmt)
starsweep_module(screens USES files view LIBRARIES fmt::fmt)

starsweep_catalogue(enemies EnemyKind enemy_kinds enemy.hpp)
starsweep_catalogue(power_ups PowerUpKind power_up_kinds power_up.hpp)
starsweep_catalogue(modes Mode all_modes mode.hpp)

if(STARSWEEP_DESKTOP)
    include(cmake/desktop_libraries.cmake)
    include(cmake/assets.cmake)

    starsweep_module(platform USES screens LIBRARIES fmt::fmt starsweep_sdl)
    starsweep_module(app USES platform LIBRARIES fmt::fmt CLI11::CLI11)
    target_compile_definitions(starsweep_app PRIVATE STARSWEEP_VERSION="${PROJECT_VERSION}")

    add_executable(starsweep src/main.cpp)
    starsweep_compile_options(starsweep)
    target_link_libraries(starsweep PRIVATE starsweep::app)
    add_dependencies(starsweep starsweep_assets)
endif()

if(STARSWEEP_TESTS)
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
