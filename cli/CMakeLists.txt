find_package(CLI11 REQUIRED)

ricochet_library(cli . commands documents)
ricochet_optimise_lightly(ricochet_cli)
target_link_libraries(ricochet_cli PUBLIC ricochet_bench)
target_compile_definitions(ricochet_cli PUBLIC RICOCHET_VERSION="${PROJECT_VERSION}")

add_executable(ricochet)
ricochet_sources(ricochet main)
target_link_libraries(ricochet PRIVATE ricochet_cli CLI11::CLI11)
ricochet_optimise_lightly(ricochet)
set_target_properties(ricochet PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
