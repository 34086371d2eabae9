# What every target is made with: precompiled headers, and few, large translation units.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Paths relative to the checkout let its clones share results.
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE}")
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>
                      "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

# Every target gets the same libraries' flags, so that all can share one precompiled header.
include_directories("${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/generated")
link_libraries(fmt::fmt Threads::Threads)

# ricochet_precompile(NAME HEADER...): the target NAME, whose precompiled HEADERs others can reuse.
function(ricochet_precompile name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

set(ricochet_common_headers
    <algorithm> <array> <atomic> <chrono> <cmath> <deque> <filesystem> <functional> <future> <map>
    <memory> <mutex> <numeric> <optional> <ranges> <set> <span> <string> <thread> <unordered_map>
    <unordered_set> <variant> <vector> <fmt/format.h> <fmt/ranges.h>)
ricochet_precompile(ricochet_headers ${ricochet_common_headers})
set(ricochet_precompiled ricochet_headers)

# ricochet_sources(TARGET [LIGHT] FOLDER...): adds the sources of all FOLDERs as one translation
# unit, as most of a file's compile time goes to templates that its neighbours need too. The files
# may also be given as patterns.
#
# LIGHT is for code that runs once, and would take longer to optimise than to run. It must not mean
# -O0: the linker keeps one copy of each template, so an unoptimised std::string would slow the
# whole program.
function(ricochet_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 option LIGHT "" "")
  set(folders ${option_UNPARSED_ARGUMENTS})
  list(TRANSFORM folders REPLACE "^[^*]+$" "\\0/*.cpp" OUTPUT_VARIABLE patterns)
  set(sources)
  if(patterns)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${patterns})
  endif()
  if(NOT sources)
    return()
  endif()
  list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"  // NOLINT(bugprone-suspicious-include)\n")
  string(JOIN "" text ${sources})

  # Clang's analyser follows includes only from a file with such a name.
  list(GET folders 0 first)
  string(MAKE_C_IDENTIFIER "UnifiedSource_${target}_${first}" name)
  set(unit "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  file(CONFIGURE OUTPUT "${unit}" CONTENT "${text}")
  target_sources(${target} PRIVATE "${unit}")
  if(option_LIGHT)
    set_source_files_properties("${unit}" PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)
  endif()
  target_precompile_headers(${target} REUSE_FROM ${ricochet_precompiled})
  # GCC takes an included source for a header, in which this would be a fault.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  # clang-tidy looks for its settings beside the translation unit.
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/.clang-tidy")
    configure_file(.clang-tidy .clang-tidy COPYONLY)
  endif()
endfunction()

# ricochet_library(NAME [FOLDER...] [LIGHT FOLDER...]): the static library ricochet_NAME, with a
# translation unit for each of the two lists.
function(ricochet_library name)
  cmake_parse_arguments(PARSE_ARGV 1 option "" "" LIGHT)
  add_library(ricochet_${name} STATIC)
  ricochet_sources(ricochet_${name} ${option_UNPARSED_ARGUMENTS})
  ricochet_sources(ricochet_${name} LIGHT ${option_LIGHT})
endfunction()

# From GCC 13 on, -O2 sets these on x86, and a precompiled header is used only with the same.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-munroll-only-small-loops RICOCHET_UNROLLS_SMALL_LOOPS)
if(RICOCHET_UNROLLS_SMALL_LOOPS)
  add_compile_options(-munroll-only-small-loops -mvzeroupper)
endif()

# Every header that ricochet_embed generates, for tools that read the code without building it.
add_custom_target(embedded)

# ricochet_embed(TARGET HEADER [TABLE] PATTERN...): generates HEADER, in which the text of each
# file, say `worker.py`, is the string view `ricochet::embedded::worker_py`. With TABLE, the array
# `ricochet::embedded::files` holds the folder, the name and the text of each instead. The folder lacks
# its first name: it is `boj/1000` for `catalog/boj/1000`.
function(ricochet_embed target header)
  cmake_parse_arguments(PARSE_ARGV 2 option TABLE "" "")
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
       ${option_UNPARSED_ARGUMENTS})
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake")
  set(output "${PROJECT_BINARY_DIR}/generated/${header}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFILES=${files}" "-DTABLE=${option_TABLE}"
            -P "${script}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    DEPENDS ${files} "${script}"
    VERBATIM)
  string(MAKE_C_IDENTIFIER "embed_${header}" embed)
  add_custom_target(${embed} DEPENDS "${output}")
  add_dependencies(embedded ${embed})
  add_dependencies(${target} ${embed})
endfunction()
