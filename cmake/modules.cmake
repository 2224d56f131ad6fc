# How every target is compiled, and how a folder becomes a module.

function(starsweep_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:precise)
        return()
    endif()

    # A fused multiply-add rounds differently, and the same keys must give the same game.
    target_compile_options(${target} PUBLIC -ffp-contract=off)
    target_compile_options(${target} PRIVATE
        -fno-math-errno -fno-trapping-math
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)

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

# Makes the library starsweep::NAME from everything in src/NAME.
function(starsweep_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")

    add_library(starsweep_${name} STATIC ${sources})
    add_library(starsweep::${name} ALIAS starsweep_${name})
    starsweep_compile_options(starsweep_${name})
    target_include_directories(starsweep_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include")

    list(TRANSFORM module_USES PREPEND starsweep::)
    target_link_libraries(starsweep_${name} PUBLIC ${module_USES} PRIVATE ${module_LIBRARIES})
endfunction()
