ricochet_library(checker . hints slowest)
ricochet_optimise_lightly(ricochet_checker hints slowest)
target_link_libraries(ricochet_checker PUBLIC ricochet_problem)
