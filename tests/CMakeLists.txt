find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# One test program a folder, linked with the library of the same name.
foreach(folder board solutions generator runner checker bench cli)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    continue()
  endif()
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE
    ricochet_${folder} GTest::gmock GTest::gtest_main rapidcheck)
  target_compile_definitions(${folder}_tests PRIVATE
    RICOCHET_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RICOCHET_BINARY_DIR="${PROJECT_BINARY_DIR}")
  gtest_discover_tests(${folder}_tests
    TEST_PREFIX ${folder}/ DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 600)
endforeach()
