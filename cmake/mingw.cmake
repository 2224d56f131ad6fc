# A toolchain file: builds for 64-bit Windows with Debian's mingw-w64.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

# Debian has no Windows builds of these libraries, but each can be used from its headers alone.
# They are copied, since their own folder also holds Linux's C library.
set(headers "${CMAKE_BINARY_DIR}/headers")
foreach(library fmt nlohmann simde toml++)
    file(COPY "/usr/include/${library}" DESTINATION "${headers}")
endforeach()
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES "${headers}")
set(SIMDE_INCLUDE_DIR "${headers}")
set(CMAKE_CXX_FLAGS_INIT -DFMT_HEADER_ONLY)

foreach(package fmt nlohmann_json tomlplusplus)
    file(WRITE "${headers}/${package}-config.cmake"
        "add_library(${package}::${package} INTERFACE IMPORTED)\n")
    set(${package}_DIR "${headers}")
endforeach()
