find_package(nlohmann_json REQUIRED)

ricochet_library(bench *.cpp)
target_link_libraries(ricochet_bench PUBLIC ricochet_checker ricochet_runner PRIVATE nlohmann_json::nlohmann_json)

if(RICOCHET_BENCHMARKS)
  find_package(benchmark REQUIRED GLOBAL)
  add_subdirectory(solvers)
  add_subdirectory(runner)
endif()
