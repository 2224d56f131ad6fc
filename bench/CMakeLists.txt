find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(starsweep-bench ${sources})
starsweep_compile_options(starsweep-bench)
target_link_libraries(starsweep-bench PRIVATE starsweep::platform fmt::fmt benchmark::benchmark)
add_dependencies(starsweep-bench starsweep_assets)
