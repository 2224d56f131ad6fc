# Lists the kinds in a folder, so that adding one takes only its own file.

# Each src/game/FOLDER/NAME.cpp defines `extern const TYPE NAME` in the namespace FOLDER. This
# writes the function that returns them all, which HEADER declares.
function(starsweep_catalogue folder type function header)
    file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/game/${folder}/*.cpp")

    list(LENGTH files count)
    set(declarations "")
    set(addresses "")
    foreach(file IN LISTS files)
        get_filename_component(name "${file}" NAME_WE)
        string(APPEND declarations "extern const ${type} ${name};\n")
        string(APPEND addresses "        &${folder}::${name},\n")
    endforeach()

    set(output "${PROJECT_BINARY_DIR}/generated/${function}.cpp")
    configure_file("${PROJECT_SOURCE_DIR}/cmake/catalogue.cpp.in" "${output}" @ONLY)
    target_sources(starsweep_game PRIVATE "${output}")
endfunction()

# Writes the function that returns the names of the files assets/FOLDER/*.ENDING, leaving out
# any that are given after FUNCTION.
function(starsweep_asset_names folder ending function)
    file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/${folder}/*.${ending}")

    set(names "")
    foreach(file IN LISTS files)
        get_filename_component(name "${file}" NAME_WE)
        if(NOT name IN_LIST ARGN)
            string(APPEND names "        \"${name}\",\n")
        endif()
    endforeach()

    set(output "${PROJECT_BINARY_DIR}/generated/${function}.cpp")
    configure_file("${PROJECT_SOURCE_DIR}/cmake/asset_names.cpp.in" "${output}" @ONLY)
    target_sources(starsweep_game PRIVATE "${output}")
endfunction()

# Writes the function that returns the text of FOLDER/*.toml, so that a program needs no file for it.
function(starsweep_pack_files folder function)
    file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.toml")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})

    set(texts "")
    set(entries "")
    foreach(file IN LISTS files)
        get_filename_component(name "${file}" NAME)
        string(MAKE_C_IDENTIFIER "file_${name}" variable)
        file(READ "${file}" bytes HEX)
        string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
        string(APPEND texts "    static constexpr char ${variable}[] = {${bytes} 0};\n")
        string(APPEND entries "        PackFile{\"${folder}/${name}\", {${variable}, sizeof(${variable}) - 1}},\n")
    endforeach()

    set(output "${PROJECT_BINARY_DIR}/generated/${function}.cpp")
    configure_file("${PROJECT_SOURCE_DIR}/cmake/pack_files.cpp.in" "${output}" @ONLY)
    target_sources(starsweep_files PRIVATE "${output}")
endfunction()
