ricochet_library(checker . hints)
target_link_libraries(ricochet_checker PUBLIC ricochet_problem)
