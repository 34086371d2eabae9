find_package(hwy REQUIRED GLOBAL)

ricochet_library(solutions .)
target_link_libraries(ricochet_solutions PUBLIC ricochet_board hwy::hwy)
target_compile_options(ricochet_solutions PRIVATE $<$<CONFIG:Release>:-O3>)

# Highway includes each of its files again for every instruction set, so they cannot be merged.
file(GLOB sources CONFIGURE_DEPENDS bitboard/*.cpp)
target_sources(ricochet_solutions PRIVATE ${sources})
