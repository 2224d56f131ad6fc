# Finds the libraries that the window and the sound need.

find_package(PkgConfig REQUIRED)

# Through pkg-config, because older releases of SDL's companions ship no CMake files.
pkg_check_modules(starsweep_sdl REQUIRED IMPORTED_TARGET GLOBAL
    sdl2>=2.24 SDL2_image>=2.6 SDL2_mixer SDL2_ttf>=2.0.18 pixman-1)
