find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

ricochet_library(formats *.cpp)
target_link_libraries(ricochet_formats
  PUBLIC ricochet_checker nlohmann_json::nlohmann_json pugixml::pugixml
  PRIVATE PkgConfig::utf8proc)

find_path(MUSTACHE_INCLUDE_DIR mustache.hpp PATH_SUFFIXES kainjow REQUIRED)
target_include_directories(ricochet_formats SYSTEM PRIVATE "${MUSTACHE_INCLUDE_DIR}")
ricochet_embed(ricochet_formats report_page.h page/*)
