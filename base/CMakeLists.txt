pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

ricochet_library(base .)
target_link_libraries(ricochet_base PUBLIC PkgConfig::utf8proc PRIVATE PkgConfig::xxhash)
