ricochet_library(board .)
target_link_libraries(ricochet_board PUBLIC ricochet_base)
