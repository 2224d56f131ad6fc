# The game's own program, on a desktop.

starsweep_program(starsweep src/main.cpp)
target_link_libraries(starsweep PRIVATE starsweep::app)
add_dependencies(starsweep starsweep_assets)

if(STARSWEEP_PORTABLE)
    # Most systems have an older C++ library than ours. It is linked in, and hidden from the shared
    # libraries, which go on using the system's.
    target_link_options(starsweep PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL
        LINKER:--gc-sections LINKER:--strip-all)
    set_target_properties(starsweep PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/starsweep")
endif()

if(WIN32)
    # So a double click opens no console. A console does not wait for such a program, but it finds
    # starsweep.com first, which runs the game and does wait.
    set_target_properties(starsweep PROPERTIES WIN32_EXECUTABLE ON)
    target_link_options(starsweep PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/ENTRY:mainCRTStartup>)

    starsweep_program(starsweep_console packaging/windows/console.cpp)
    set_target_properties(starsweep_console PROPERTIES OUTPUT_NAME starsweep SUFFIX .com
        PDB_NAME starsweep_console)
    add_dependencies(starsweep starsweep_console)
endif()
