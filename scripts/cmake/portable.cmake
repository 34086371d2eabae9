# Links every library into the program but glibc, whose iconv loads its encodings at run time, and
# libgcc_s, which comes with it. Only the link changes, so the objects of an ordinary build serve.

# Whole archives define every symbol first, so the linker then drops the shared libraries.
set(archives)
foreach(library pugixml re2 seccomp utf8proc xxhash yaml-cpp)
  find_library(RICOCHET_STATIC_${library} lib${library}.a REQUIRED)
  list(APPEND archives "${RICOCHET_STATIC_${library}}")
endforeach()
list(JOIN archives , archives)
target_link_options(ricochet PRIVATE -static-libstdc++
  "LINKER:--as-needed,--gc-sections,--whole-archive,${archives},--no-whole-archive")

add_library(ricochet_unarchived OBJECT cli/portable/unarchived_libraries.cpp)
target_link_libraries(ricochet PRIVATE ricochet_unarchived)

include(GNUInstallDirs)
foreach(package libcli11-dev libfmt-dev libhwy-dev libkainjow-mustache-dev libpugixml-dev libre2-dev
    libseccomp-dev libtomlplusplus-dev libutf8proc-dev libxxhash-dev libyaml-cpp-dev
    nlohmann-json3-dev robin-map-dev tao-pegtl-dev)
  install(FILES /usr/share/doc/${package}/copyright
    DESTINATION "${CMAKE_INSTALL_DOCDIR}/licenses" RENAME ${package}.txt)
endforeach()

# The name has no version, so that a link to the latest release lasts.
set(CPACK_PACKAGE_FILE_NAME ricochet-linux-${CMAKE_SYSTEM_PROCESSOR})
