find_package(nlohmann_json REQUIRED)

ricochet_library(bench *.cpp)
target_link_libraries(ricochet_bench PUBLIC ricochet_checker ricochet_runner PRIVATE nlohmann_json::nlohmann_json)

if(RICOCHET_BENCHMARKS)
  find_package(benchmark REQUIRED GLOBAL)
  foreach(folder solvers runner)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
      add_subdirectory(${folder})
    endif()
  endforeach()
endif()
