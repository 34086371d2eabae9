cmake_minimum_required(VERSION 3.25)
project(ricochet VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Judge harness for function-style programming problems")

option(BUILD_TESTING "Build the tests (needs GoogleTest, RapidCheck and Google Benchmark)" ON)
option(RICOCHET_BENCHMARKS "Build the benchmarks (needs Google Benchmark)" ON)
option(RICOCHET_FUZZERS "Build the fuzzers (needs Clang; see the preset sanitize)" OFF)
option(RICOCHET_PORTABLE "Link the program with no shared library but the C runtime (see scripts/release)" OFF)
option(RICOCHET_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# -O3 would lengthen the first build by more than it shortens any run but the solvers'.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${RICOCHET_WERROR})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# GCC would spend time on collecting garbage as soon as it holds 128 MiB.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>)
# Clang reports that std::stable_sort in libstdc++ 12 calls a deprecated function.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
# GCC 14 reports the contents of a std::optional that was tested first.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  add_compile_options(-Wno-maybe-uninitialized)
endif()

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
if(RICOCHET_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
include(scripts/cmake/targets.cmake)

set(ricochet_folders base value board solutions generator runner report problem checker catalog bench cli)
foreach(folder IN LISTS ricochet_folders)
  add_subdirectory(${folder})
endforeach()

if(RICOCHET_FUZZERS)
  # Under the sanitizers, the code that computes is too slow for the tests unless it is optimised.
  foreach(library base value board solutions boards inputs)
    target_compile_options(ricochet_${library} PRIVATE -O1)
    set_target_properties(ricochet_${library} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endforeach()
  foreach(never_fuzzed solutions boards inputs)
    target_compile_options(ricochet_${never_fuzzed} PRIVATE -fno-sanitize=fuzzer-no-link)
  endforeach()
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

if(RICOCHET_PORTABLE)
  include(scripts/cmake/portable.cmake)
endif()
include(scripts/cmake/package.cmake)
