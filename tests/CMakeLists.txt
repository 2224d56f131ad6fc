include(GoogleTest)

# Tests are built unoptimised, which halves their compile time. What they test is not.
function(starsweep_test_options target)
    starsweep_compile_options(${target})
    target_compile_options(${target} PRIVATE -O0)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_compile_options(${target} PRIVATE -include support/printing.hpp)
    target_compile_definitions(${target} PRIVATE STARSWEEP_SOURCE="${PROJECT_SOURCE_DIR}")
endfunction()

# Makes the program NAME_tests from the files that match the patterns, with the CTest label NAME.
function(starsweep_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "FROM;USES")
    file(GLOB sources CONFIGURE_DEPENDS ${tests_FROM})

    add_executable(${name}_tests ${sources})
    starsweep_test_options(${name}_tests)
    target_link_libraries(${name}_tests PRIVATE ${tests_USES} GTest::gmock GTest::gtest_main)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
        PROPERTIES LABELS ${name} TIMEOUT 600)
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
starsweep_test_options(test_support)
target_link_libraries(test_support PUBLIC starsweep::screens fmt::fmt GTest::gtest)

starsweep_tests(collision FROM collision/*.cpp USES starsweep::engine)
starsweep_tests(logic FROM core/*.cpp engine/*.cpp game/*.cpp pilot/*.cpp files/*.cpp view/*.cpp
    screens/*.cpp modules_test.cpp USES test_support)

target_include_directories(logic_tests PRIVATE "${PROJECT_SOURCE_DIR}/src/files")  # for the pack's reader

starsweep_tests(campaign FROM campaign/*.cpp USES test_support)

if(STARSWEEP_DESKTOP)
    starsweep_tests(desktop FROM platform/*.cpp app/*.cpp support/desktop/*.cpp
        USES test_support starsweep::app starsweep::desktop_libraries)
    target_compile_definitions(desktop_tests PRIVATE STARSWEEP_BUILD="${PROJECT_BINARY_DIR}")
    add_dependencies(desktop_tests starsweep)

    # The browser's own files are plain C++, so they are compiled and linted here too.
    file(GLOB browser CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*/browser/*.cpp")
    add_library(browser_files OBJECT ${browser})
    starsweep_compile_options(browser_files)
    target_include_directories(browser_files PRIVATE "${PROJECT_SOURCE_DIR}/src/platform")
    target_link_libraries(browser_files PRIVATE starsweep::app starsweep::desktop_libraries)
endif()

# Always compiled, so that they cannot rot; linked into programs only by the fuzz preset.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(source IN LISTS fuzzers)
    get_filename_component(name "${source}" NAME_WE)
    if(STARSWEEP_FUZZ)
        add_executable(${name} "${source}")
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT "${source}")
    endif()
    starsweep_compile_options(${name})
    target_link_libraries(${name} PRIVATE starsweep::files)
endforeach()
