pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)

ricochet_library(runner worker LIGHT process sandbox build profile languages languages/*/*.cpp)
ricochet_embed(ricochet_runner runner/languages/drivers.h languages/*/driver/*.*)
target_link_libraries(ricochet_runner PUBLIC ricochet_value PRIVATE PkgConfig::seccomp ricochet_re2
  nlohmann_json::nlohmann_json)
