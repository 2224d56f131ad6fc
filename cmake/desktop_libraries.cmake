# Finds the libraries that the window and the sound need, as starsweep::desktop_libraries.
if(TARGET starsweep::desktop_libraries)
    return()
endif()

# The SDL2_image of cmake/libraries has decoders of its own, yet looks for these.
if(DEFINED STARSWEEP_LIBRARIES)
    add_library(JPEG::JPEG INTERFACE IMPORTED)
    add_library(PNG::PNG INTERFACE IMPORTED)
endif()

# The companions must be 2.6, 2.6 and 2.20 or later, but Debian's files do not say what they are.
find_package(SDL2 2.24 CONFIG REQUIRED GLOBAL)
find_package(SDL2_image CONFIG REQUIRED GLOBAL)
find_package(SDL2_mixer CONFIG REQUIRED GLOBAL)
find_package(SDL2_ttf CONFIG REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(starsweep_pixman REQUIRED IMPORTED_TARGET GLOBAL pixman-1)

add_library(starsweep::desktop_libraries INTERFACE IMPORTED GLOBAL)
target_compile_definitions(starsweep::desktop_libraries INTERFACE SDL_MAIN_HANDLED)
target_link_libraries(starsweep::desktop_libraries INTERFACE PkgConfig::starsweep_pixman)
foreach(library SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf SDL2::SDL2)
    if(NOT TARGET ${library})
        string(APPEND library -static)
    endif()
    target_link_libraries(starsweep::desktop_libraries INTERFACE ${library})
endforeach()
