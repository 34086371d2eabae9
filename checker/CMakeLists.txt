ricochet_library(checker . LIGHT hints reading slowest verify)
target_link_libraries(ricochet_checker PUBLIC ricochet_problem)
