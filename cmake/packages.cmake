# What CPack makes, on Debian: a .deb and a .tar.gz, each of the game without the library.

# The names of these change from one release of a distribution to the next, so the .tar.gz brings
# its own. The .deb asks for Debian's.
install(TARGETS starsweep RUNTIME_DEPENDENCY_SET unsteady COMPONENT bundled EXCLUDE_FROM_ALL)
install(RUNTIME_DEPENDENCY_SET unsteady PRE_INCLUDE_REGEXES "^lib(fmt|pugixml|utf8proc)"
    PRE_EXCLUDE_REGEXES . LIBRARY DESTINATION lib/starsweep COMPONENT bundled EXCLUDE_FROM_ALL)

# Those, and the libraries that are compiled in.
foreach(library cli11 fast-float fmt pugixml simde tomlplusplus utf8proc)
    install(FILES /usr/share/doc/lib${library}-dev/copyright
        DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences" RENAME ${library}.txt)
endforeach()
install(FILES /usr/share/doc/nlohmann-json3-dev/copyright
    DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences" RENAME nlohmann-json.txt)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};starsweep;game;/")
set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_BINARY_DIR}/each_package.cmake")
file(WRITE "${CPACK_PROJECT_CONFIG_FILE}" "if(CPACK_GENERATOR STREQUAL TGZ)
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS \"${PROJECT_BINARY_DIR};starsweep;bundled;/\")
endif()")

set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_PACKAGE_CONTACT "The Starsweep project <starsweep@example.org>"
    CACHE STRING "The maintainer that the packages name")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2D space shooter with a campaign and arcade games")
set(CPACK_PACKAGE_DESCRIPTION "Fly one of three ships through six stages, alone or with a friend,
with a keyboard, a mouse or a pad. It also has an endless mode, four
short classic games, replays and rewind. It needs no GPU.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)  # "games" is for programs in /usr/games
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

include(CPack)
