find_package(CLI11 REQUIRED)

add_subdirectory(formats)
ricochet_library(cli *.cpp commands/*.cpp)
target_link_libraries(ricochet_cli PUBLIC ricochet_formats ricochet_bench ricochet_generator
                                   PRIVATE CLI11::CLI11)
set_source_files_properties(arguments.cpp session.cpp PROPERTIES
                            COMPILE_DEFINITIONS RICOCHET_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to optimise, and runs once.
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(ricochet main/main.cpp)
target_link_libraries(ricochet PRIVATE ricochet_cli)
set_target_properties(ricochet PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
