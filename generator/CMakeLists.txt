ricochet_library(generator *.cpp families/*.cpp)
target_link_libraries(ricochet_generator PUBLIC ricochet_board ricochet_solutions)
