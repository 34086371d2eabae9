find_package(hwy REQUIRED GLOBAL)

ricochet_library(solutions *.cpp bitboard/*.cpp)
target_link_libraries(ricochet_solutions PUBLIC ricochet_board hwy::hwy)
