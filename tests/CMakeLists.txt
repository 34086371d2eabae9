find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

# Tests spend longer compiling than running.
add_compile_options($<$<CONFIG:Release>:-O0>)
link_libraries(GTest::gmock nlohmann_json::nlohmann_json)
ricochet_precompile(ricochet_test_headers
  ${ricochet_common_headers} <gmock/gmock.h> <nlohmann/json.hpp>)
set(ricochet_precompiled ricochet_test_headers)

ricochet_library(test_support support)
target_link_libraries(ricochet_test_support PUBLIC ricochet_runner)
target_compile_definitions(ricochet_test_support PRIVATE
  RICOCHET_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RICOCHET_BINARY_DIR="${PROJECT_BINARY_DIR}")

# discover_tests(FOLDER COST): those of FOLDER_tests. A suite whose name starts with "Exhaustive" gets
# that label, and one that starts with "Whole" is left to .ci/check_catalog.py. Tests of a higher
# COST start first, so that no core waits for a long one at the end.
function(discover_tests folder cost)
  set(options TEST_PREFIX ${folder}/ DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
      PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 600 COST ${cost})
  gtest_discover_tests(${folder}_tests TEST_FILTER -Exhaustive*:Whole/* ${options})
  gtest_discover_tests(${folder}_tests TEST_FILTER Exhaustive* ${options} LABELS exhaustive)
endfunction()

# One test program a folder, linked with the library of the same name.
list(REMOVE_ITEM ricochet_folders catalog)
foreach(folder IN LISTS ricochet_folders)
  add_executable(${folder}_tests)
  ricochet_sources(${folder}_tests ${folder}/*.cpp)
  ricochet_sources(${folder}_tests ${folder}/*/*_test.cpp)
  target_link_libraries(${folder}_tests PRIVATE
    ricochet_${folder} ricochet_test_support GTest::gtest_main rapidcheck)
  # These also start the program itself.
  if(folder MATCHES "problem|checker|bench|cli")
    add_dependencies(${folder}_tests ricochet)
    discover_tests(${folder} 2)
  else()
    discover_tests(${folder} 1)
  endif()
endforeach()

target_link_libraries(checker_tests PRIVATE ricochet_boards)

# The solvers' oracle is slow by design, and the one part of the tests that must be optimised.
target_sources(solutions_tests PRIVATE solutions/oracle/oracle.cpp)
set_source_files_properties(solutions/oracle/oracle.cpp PROPERTIES
  COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

# The problems in catalog/ and examples/.
add_executable(catalog_tests)
ricochet_sources(catalog_tests catalog/*.cpp)
target_link_libraries(catalog_tests PRIVATE ricochet_catalog ricochet_test_support GTest::gtest_main)
add_dependencies(catalog_tests ricochet)
discover_tests(catalog 2)

add_executable(sample_benchmarks bench/programs/sample_benchmarks.cpp)
target_link_libraries(sample_benchmarks PRIVATE benchmark::benchmark)
add_dependencies(bench_tests sample_benchmarks)

file(GLOB scripts CONFIGURE_DEPENDS browser/*.test.js)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME browser/${name} COMMAND node --test "${script}")
  set_tests_properties(browser/${name} PROPERTIES LABELS scripted TIMEOUT 600 COST 3 ENVIRONMENT
    "RICOCHET=${PROJECT_BINARY_DIR}/ricochet;NODE_PATH=${PROJECT_SOURCE_DIR}/.ci/node_modules")
endforeach()

add_test(NAME scripts COMMAND python3 -B -m unittest discover "${CMAKE_CURRENT_SOURCE_DIR}/scripts")
set_tests_properties(scripts PROPERTIES LABELS scripted COST 3 ENVIRONMENT
  "RICOCHET=${PROJECT_BINARY_DIR}/ricochet")

if(RICOCHET_FUZZERS)
  file(GLOB sources CONFIGURE_DEPENDS fuzz/*.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE ricochet_checker ricochet_board)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
