# ricochet_library(NAME PATTERN...): the static library ricochet_NAME, from this folder's sources.
function(ricochet_library name)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(ricochet_${name} STATIC ${sources})
  target_include_directories(ricochet_${name} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_link_libraries(ricochet_${name} PUBLIC fmt::fmt)
endfunction()

# Every header that ricochet_embed generates, for tools that read the code without building it.
add_custom_target(embedded)

# ricochet_embed(TARGET HEADER PATTERN...): generates HEADER, in which the text of each file,
# say `worker.py`, is the string view `ricochet::embedded::worker_py`.
function(ricochet_embed target header)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake")
  set(output "${PROJECT_BINARY_DIR}/generated/${header}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFILES=${files}" -P "${script}"
    DEPENDS ${files} "${script}"
    VERBATIM)
  string(MAKE_C_IDENTIFIER "embed_${header}" embed)
  add_custom_target(${embed} DEPENDS "${output}")
  add_dependencies(embedded ${embed})
  add_dependencies(${target} ${embed})
  target_include_directories(${target} PRIVATE "${PROJECT_BINARY_DIR}/generated")
endfunction()
