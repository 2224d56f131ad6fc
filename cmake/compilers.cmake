# Refuses a compiler that is too old, which would otherwise fail far into the build.

# The cross-compilers come a release behind: GCC for Windows and arm64, and Emscripten's Clang.
if(CMAKE_CROSSCOMPILING)
    set(oldest_GNU 15)
    set(oldest_Clang 21)
else()
    set(oldest_GNU 16)
    set(oldest_Clang 22)
endif()

if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_CXX_COMPILER_ID}}")
    message(FATAL_ERROR "Starsweep needs GCC ${oldest_GNU} or Clang ${oldest_Clang}, and "
        "${CMAKE_CXX_COMPILER} is version ${CMAKE_CXX_COMPILER_VERSION}. Name another in the "
        "variable CXX, and delete ${CMAKE_BINARY_DIR}. See docs/building.md.")
endif()
