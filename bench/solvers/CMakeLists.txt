add_executable(ricochet-bench main.cpp floor.cpp)
target_link_libraries(ricochet-bench PRIVATE ricochet_generator benchmark::benchmark)
set_target_properties(ricochet-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
