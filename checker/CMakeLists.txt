ricochet_library(checker *.cpp)
