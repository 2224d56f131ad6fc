find_package(benchmark REQUIRED)

# The peers. CGAL and Boost's R-tree are all in their headers.
find_package(Boost REQUIRED)
find_package(box2d REQUIRED)
find_path(STARSWEEP_CGAL_DIR CGAL/box_intersection_d.h REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB peers peers/*.cpp)
set_source_files_properties(${peers} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
starsweep_program(starsweep-bench ${sources})
target_include_directories(starsweep-bench SYSTEM PRIVATE "${STARSWEEP_CGAL_DIR}")
target_compile_definitions(starsweep-bench PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
target_link_libraries(starsweep-bench PRIVATE starsweep::platform starsweep::desktop_libraries fmt::fmt
    benchmark::benchmark Boost::boost box2d::box2d PkgConfig::bullet)
add_dependencies(starsweep-bench starsweep_assets)
