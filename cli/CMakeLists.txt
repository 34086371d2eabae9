find_package(CLI11 REQUIRED)
find_package(tomlplusplus REQUIRED)

ricochet_library(cli LIGHT . commands documents)
target_link_libraries(ricochet_cli PUBLIC ricochet_bench ricochet_export PRIVATE tomlplusplus::tomlplusplus)
target_compile_definitions(ricochet_cli PUBLIC RICOCHET_VERSION="${PROJECT_VERSION}")

add_executable(ricochet)
ricochet_sources(ricochet LIGHT main)
target_link_libraries(ricochet PRIVATE ricochet_cli CLI11::CLI11)
set_target_properties(ricochet PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
