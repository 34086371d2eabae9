ricochet_library(board *.cpp)
