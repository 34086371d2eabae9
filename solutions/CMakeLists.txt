ricochet_library(solutions *.cpp)
target_link_libraries(ricochet_solutions PUBLIC ricochet_board)
