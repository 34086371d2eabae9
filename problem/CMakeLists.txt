ricochet_library(problem . folder search LIGHT program backwards)
ricochet_embed(ricochet_problem problem/backwards/driver_files.h backwards/driver/*.* ../generator/random.h)
ricochet_embed(ricochet_problem problem/folder/hook_adapters.h folder/*.py)
target_link_libraries(ricochet_problem PUBLIC ricochet_inputs ricochet_report ricochet_runner PRIVATE ricochet_re2)

# What a problem's files say, and which problem a file solves. Nothing here runs a program.
find_package(tomlplusplus REQUIRED)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
ricochet_library(definition LIGHT catalog definition draft draft/limits recognition)
set(catalog_files problem.toml reference.* brute.py hooks.py counterexamples.txt)
list(TRANSFORM catalog_files PREPEND "${PROJECT_SOURCE_DIR}/catalog/boj/*/" OUTPUT_VARIABLE programs)
list(TRANSFORM catalog_files PREPEND "${PROJECT_SOURCE_DIR}/catalog/*/")
ricochet_embed(ricochet_definition problem/catalog/catalog_files.h TABLE ${catalog_files} ${programs})
target_link_libraries(ricochet_definition
  PUBLIC ricochet_report ricochet_runner PRIVATE ricochet_re2 tomlplusplus::tomlplusplus)

# Other people's formats, with a folder for each.
ricochet_library(packages LIGHT packages packages/*/*.cpp)
target_link_libraries(ricochet_packages PUBLIC ricochet_definition PRIVATE ricochet_re2 PkgConfig::yaml
  tomlplusplus::tomlplusplus)
target_link_libraries(ricochet_problem PUBLIC ricochet_packages)

# Folder trees of problems, and the user's store of them.
ricochet_library(libraries LIGHT library)
target_link_libraries(ricochet_libraries PUBLIC ricochet_packages PRIVATE ricochet_re2 nlohmann_json::nlohmann_json)
target_link_libraries(ricochet_problem PUBLIC ricochet_libraries)

# A problem in another judge's format.
ricochet_library(export LIGHT export)
ricochet_embed(ricochet_export problem/export/adapters.h export/python/*.py export/native/*.h)
target_link_libraries(ricochet_export PUBLIC ricochet_problem PRIVATE ricochet_re2)
