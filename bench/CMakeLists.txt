find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(starsweep-bench ${sources})
starsweep_compile_options(starsweep-bench)
target_link_libraries(starsweep-bench PRIVATE starsweep::game fmt::fmt benchmark::benchmark)
