# How every target is compiled, and how a folder becomes a module.

function(starsweep_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_23)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:precise)
        return()
    endif()

    # A fused multiply-add rounds differently, and the same keys must give the same game.
    target_compile_options(${target} PUBLIC -ffp-contract=off)
    target_compile_options(${target} PRIVATE
        -fno-math-errno -fno-trapping-math
        -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion)

    # A unity build sets one file's names against another's, and GCC takes each file for a header.
    if(CMAKE_UNITY_BUILD)
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    else()
        target_compile_options(${target} PRIVATE -Wshadow)
    endif()

    if(STARSWEEP_WERROR)
        target_compile_options(${target} PRIVATE -Werror)
    endif()
    if(STARSWEEP_SANITIZE)
        target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
        target_compile_options(${target} PRIVATE
            -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
        target_link_options(${target} PUBLIC -fsanitize=address,undefined)
    endif()
    if(STARSWEEP_FUZZ)
        target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
    endif()
endfunction()

# Makes the library starsweep::NAME from everything in src/NAME but the folder for the other kind
# of host.
function(starsweep_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
        "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
    if(EMSCRIPTEN)
        list(FILTER sources EXCLUDE REGEX "^src/([a-z]+/desktop|app/browser)/")
    else()
        list(FILTER sources EXCLUDE REGEX "^src/[a-z]+/browser/")
    endif()

    add_library(starsweep_${name} STATIC ${sources})
    add_library(starsweep::${name} ALIAS starsweep_${name})
    starsweep_compile_options(starsweep_${name})
    set_target_properties(starsweep_${name} PROPERTIES EXPORT_NAME ${name})
    set_property(DIRECTORY APPEND PROPERTY starsweep_modules starsweep_${name})
    target_include_directories(starsweep_${name} PUBLIC
        "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
    target_include_directories(starsweep_${name} PRIVATE "${PROJECT_SOURCE_DIR}/src/${name}")

    # These do little in a frame, and are most of the program's size and of the time to build it.
    if(name MATCHES "^(screens|app)$" AND CMAKE_CXX_FLAGS_RELEASE MATCHES "-O[23]")
        target_compile_options(starsweep_${name} PRIVATE $<$<CONFIG:Release>:-Os>)
    endif()

    list(TRANSFORM module_USES PREPEND starsweep::)
    target_link_libraries(starsweep_${name} PUBLIC ${module_USES} PRIVATE ${module_LIBRARIES})
endfunction()

# On Windows the manifest makes arguments and narrow paths UTF-8, as they are elsewhere.
function(starsweep_program name)
    add_executable(${name} ${ARGN})
    starsweep_compile_options(${name})
    if(WIN32)
        set(folder "${PROJECT_SOURCE_DIR}/packaging/windows")
        configure_file("${folder}/starsweep.rc.in" "${PROJECT_BINARY_DIR}/starsweep.rc" @ONLY)
        target_sources(${name} PRIVATE "${PROJECT_BINARY_DIR}/starsweep.rc")
        target_link_options(${name} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
    endif()
endfunction()

# A unity build compiles many files as one, so their private names must differ. Modes and ships all
# use the same names, and stay apart, as do Xlib's macros and the files that a student is working on.
file(GLOB apart CONFIGURE_DEPENDS src/game/modes/*.cpp src/game/ships/*.cpp
    src/platform/window_system.cpp)
set_source_files_properties(${apart} ${STARSWEEP_EXERCISES} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
