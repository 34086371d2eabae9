ricochet_library(checker *.cpp)
target_link_libraries(ricochet_checker PUBLIC ricochet_runner PRIVATE ricochet_generator)
