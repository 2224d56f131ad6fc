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
set(CMAKE_CXX_FLAGS_INIT "-DFMT_HEADER_ONLY -DUTF8PROC_STATIC")

foreach(package fmt nlohmann_json tomlplusplus)
    file(WRITE "${headers}/${package}-config.cmake"
        "add_library(${package}::${package} INTERFACE IMPORTED)\n")
    set(${package}_DIR "${headers}")
endforeach()

set(ZLIB_INCLUDE_DIR /usr/x86_64-w64-mingw32/include)
set(ZLIB_LIBRARY /usr/x86_64-w64-mingw32/lib/libz.a)

# utf8proc has to be compiled, which scripts/check-windows does. Linux's own must not be found.
set(CMAKE_PREFIX_PATH "${CMAKE_BINARY_DIR}/utf8proc")
set(ENV{PKG_CONFIG_LIBDIR} /usr/x86_64-w64-mingw32/lib/pkgconfig)
