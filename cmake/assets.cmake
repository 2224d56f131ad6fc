# Copies the assets and the font into the build folder, where the game looks for them.

set(font_folders /usr/share/fonts/truetype/play /usr/share/fonts/TTF /usr/local/share/fonts
    "$ENV{HOME}/.local/share/fonts" "$ENV{HOME}/Library/Fonts")
find_path(STARSWEEP_FONT_DIR Play-Bold.ttf PATHS ${font_folders} NO_CMAKE_FIND_ROOT_PATH
    DOC "The folder that holds Play-Regular.ttf and Play-Bold.ttf")
if(NOT STARSWEEP_FONT_DIR)
    message(FATAL_ERROR "The Play font was not found. Install Debian's fonts-play; or get it from "
        "https://fonts.google.com/specimen/Play and unpack it into ~/.local/share/fonts; or give "
        "its folder with -DSTARSWEEP_FONT_DIR=FOLDER.")
endif()
find_file(STARSWEEP_FONT_LICENCE NAMES OFL.txt copyright NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    PATHS "${STARSWEEP_FONT_DIR}" /usr/share/doc/fonts-play)

set(copied_assets "")
macro(copy_asset from to)
    add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/assets/${to}"
        COMMAND "${CMAKE_COMMAND}" -E copy "${from}" "${PROJECT_BINARY_DIR}/assets/${to}"
        DEPENDS "${from}" COMMENT "Copying ${to}" VERBATIM)
    list(APPEND copied_assets "${PROJECT_BINARY_DIR}/assets/${to}")
endmacro()

file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/assets" "assets/*")
list(FILTER assets INCLUDE REGEX "\\.(svg|png|jpg|webp|ogg|toml)$")
list(FILTER assets EXCLUDE REGEX "^content/")  # which is compiled in
foreach(asset IN LISTS assets)
    copy_asset("${PROJECT_SOURCE_DIR}/assets/${asset}" "${asset}")
endforeach()

copy_asset("${STARSWEEP_FONT_DIR}/Play-Bold.ttf" fonts/Play-Bold.ttf)
copy_asset("${STARSWEEP_FONT_DIR}/Play-Regular.ttf" fonts/Play-Regular.ttf)
if(STARSWEEP_FONT_LICENCE)
    copy_asset("${STARSWEEP_FONT_LICENCE}" fonts/LICENSE.txt)
endif()

add_custom_target(starsweep_assets DEPENDS ${copied_assets})

set(STARSWEEP_ASSETS "${PROJECT_BINARY_DIR}/assets" CACHE INTERNAL "Where the game's assets are")
include("${CMAKE_CURRENT_LIST_DIR}/use_assets.cmake")
