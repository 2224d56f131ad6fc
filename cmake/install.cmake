# What `cmake --install` installs: the component `game`, and the component `library`.

include(CMakePackageConfigHelpers)

if(WIN32)
    set(assets_destination assets)
else()
    set(assets_destination "${CMAKE_INSTALL_DATADIR}/starsweep")
endif()
set(config_destination "${CMAKE_INSTALL_LIBDIR}/cmake/starsweep")
set(has_desktop "${STARSWEEP_DESKTOP}")
get_property(modules DIRECTORY PROPERTY starsweep_modules)

configure_package_config_file(cmake/starsweep-config.cmake.in starsweep-config.cmake
    INSTALL_DESTINATION "${config_destination}" PATH_VARS assets_destination)

# A project that asks for 0.1 is content with any later 0.x.
write_basic_package_version_file(starsweep-config-version.cmake COMPATIBILITY SameMajorVersion)

install(TARGETS ${modules} EXPORT starsweep-targets
    ARCHIVE COMPONENT library
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/starsweep TYPE INCLUDE COMPONENT library)
install(EXPORT starsweep-targets NAMESPACE starsweep::
    DESTINATION "${config_destination}" COMPONENT library)
install(FILES cmake/desktop_libraries.cmake cmake/use_assets.cmake
    "${PROJECT_BINARY_DIR}/starsweep-config.cmake"
    "${PROJECT_BINARY_DIR}/starsweep-config-version.cmake"
    DESTINATION "${config_destination}" COMPONENT library)

if(NOT STARSWEEP_DESKTOP)
    return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
foreach(copy IN LISTS copied_assets)
    file(RELATIVE_PATH asset "${STARSWEEP_ASSETS}" "${copy}")
    get_filename_component(folder "${asset}" DIRECTORY)
    install(FILES "${copy}" DESTINATION "${assets_destination}/${folder}")
endforeach()

if(WIN32)
    install(TARGETS starsweep starsweep_console RUNTIME DESTINATION .)
    install(FILES LICENSE DESTINATION licences RENAME starsweep.txt)
    return()
endif()

set(app_id org.starsweep.Starsweep)
set(icons "${CMAKE_INSTALL_DATADIR}/icons/hicolor")

install(TARGETS starsweep)
install(FILES packaging/${app_id}.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES packaging/${app_id}.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES packaging/${app_id}.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES packaging/copyright DESTINATION "${CMAKE_INSTALL_DOCDIR}")

install(FILES assets/sprites/icon.svg DESTINATION "${icons}/scalable/apps" RENAME ${app_id}.svg)
foreach(size 64 128)
    install(FILES packaging/icon-${size}.png
        DESTINATION "${icons}/${size}x${size}/apps" RENAME ${app_id}.png)
endforeach()

find_program(STARSWEEP_GZIP gzip)
if(UNIX AND STARSWEEP_GZIP)
    # Debian wants these two compressed as far as they go, and with no date inside.
    function(install_compressed file destination)
        get_filename_component(name "${file}" NAME)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
        execute_process(COMMAND "${STARSWEEP_GZIP}" -9n COMMAND_ERROR_IS_FATAL ANY
            INPUT_FILE "${PROJECT_SOURCE_DIR}/${file}" OUTPUT_FILE "${PROJECT_BINARY_DIR}/${name}.gz")
        install(FILES "${PROJECT_BINARY_DIR}/${name}.gz" DESTINATION "${destination}")
    endfunction()
    install_compressed(packaging/starsweep.6 "${CMAKE_INSTALL_MANDIR}/man6")
    install_compressed(packaging/changelog "${CMAKE_INSTALL_DOCDIR}")
endif()

if(STARSWEEP_PORTABLE)
    include(cmake/packages.cmake)
endif()
