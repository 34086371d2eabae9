find_package(pugixml REQUIRED GLOBAL)
find_path(MUSTACHE_INCLUDE_DIR mustache.hpp PATH_SUFFIXES kainjow REQUIRED)

ricochet_library(report LIGHT . drawing github html json junit markdown text wording)
ricochet_embed(ricochet_report report/html/page.h html/page/*)
target_link_libraries(ricochet_report PUBLIC ricochet_value pugixml::pugixml)
target_include_directories(ricochet_report SYSTEM PRIVATE "${MUSTACHE_INCLUDE_DIR}")
