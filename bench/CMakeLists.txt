find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(rackatlas_bench ${sources})
target_link_libraries(rackatlas_bench PRIVATE app benchmark::benchmark)
target_precompile_headers(rackatlas_bench PRIVATE ${RACKATLAS_RESULT_HEADERS} <benchmark/benchmark.h>)
