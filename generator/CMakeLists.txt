ricochet_library(generator *.cpp families/*.cpp)
ricochet_embed(ricochet_generator generator/cores.h cores/*.txt)
target_link_libraries(ricochet_generator PUBLIC ricochet_board ricochet_solutions)

# Makes the boards in cores/. Not installed.
add_executable(ricochet-anneal search/main.cpp)
target_link_libraries(ricochet-anneal PRIVATE ricochet_generator)
