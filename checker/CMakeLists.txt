ricochet_library(checker .)
target_link_libraries(ricochet_checker PUBLIC ricochet_problem)
