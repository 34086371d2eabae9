add_executable(ricochet-bench main.cpp floor.cpp)
target_link_libraries(ricochet-bench PRIVATE ricochet_boards benchmark::benchmark)
target_compile_options(ricochet-bench PRIVATE $<$<CONFIG:Release>:-O3>)
set_target_properties(ricochet-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
