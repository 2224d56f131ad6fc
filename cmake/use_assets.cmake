# Gives a program that is built on Starsweep the sprites, sounds and font that it looks for.

# Copies them to the folder `assets` beside the program, after each link.
function(starsweep_use_assets target)
    if(TARGET starsweep_assets)
        add_dependencies(${target} starsweep_assets)
    endif()

    set(beside "$<TARGET_FILE_DIR:${target}>/assets")
    add_custom_command(TARGET ${target} POST_BUILD VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E copy_directory "${STARSWEEP_ASSETS}" "${beside}")
endfunction()
