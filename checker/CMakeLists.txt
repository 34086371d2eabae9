ricochet_library(checker . hints slowest)
target_link_libraries(ricochet_checker PUBLIC ricochet_problem)
