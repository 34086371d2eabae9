find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# Tests spend longer compiling than running.
add_compile_options($<$<CONFIG:Release>:-O1>)
add_compile_definitions(
  RICOCHET_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RICOCHET_BINARY_DIR="${PROJECT_BINARY_DIR}")

ricochet_library(test_support support/*.cpp)
target_link_libraries(ricochet_test_support PUBLIC
  ricochet_runner nlohmann_json::nlohmann_json GTest::gmock)

# One test program a folder, linked with the library of the same name.
foreach(folder board solutions generator runner checker bench cli)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE
    ricochet_${folder} GTest::gmock GTest::gtest_main rapidcheck)
  gtest_discover_tests(${folder}_tests
    TEST_PREFIX ${folder}/ DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 600)
  # These also start the program itself.
  if(folder MATCHES "runner|checker|bench|cli")
    target_link_libraries(${folder}_tests PRIVATE ricochet_test_support)
    add_dependencies(${folder}_tests ricochet)
  endif()
endforeach()

add_executable(sample_benchmarks bench/programs/sample_benchmarks.cpp)
target_link_libraries(sample_benchmarks PRIVATE benchmark::benchmark)
add_dependencies(bench_tests sample_benchmarks)

file(GLOB scripts CONFIGURE_DEPENDS browser/*.test.js)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME browser/${name} COMMAND node --test "${script}")
  set_tests_properties(browser/${name} PROPERTIES LABELS scripted TIMEOUT 600 ENVIRONMENT
    "RICOCHET=${PROJECT_BINARY_DIR}/ricochet;NODE_PATH=${PROJECT_SOURCE_DIR}/.ci/node_modules")
endforeach()

add_test(NAME scripts COMMAND python3 -B -m unittest discover "${CMAKE_CURRENT_SOURCE_DIR}/scripts")
set_tests_properties(scripts PROPERTIES LABELS scripted)

if(RICOCHET_FUZZERS)
  file(GLOB sources CONFIGURE_DEPENDS fuzz/*.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE ricochet_checker ricochet_board)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
