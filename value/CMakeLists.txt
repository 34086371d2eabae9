pkg_check_modules(re2 REQUIRED re2)

ricochet_library(value . constraints constraints/evaluation constraints/parsing declarations)
# Only RE2's library is taken, as its compiler flags would not suit the precompiled header.
target_include_directories(ricochet_value SYSTEM PRIVATE ${re2_INCLUDE_DIRS})
target_link_libraries(ricochet_value
  PUBLIC ricochet_base nlohmann_json::nlohmann_json PRIVATE ${re2_LINK_LIBRARIES})
