find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET GLOBAL libseccomp)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

ricochet_library(runner *.cpp languages/*.cpp)
ricochet_embed(ricochet_runner runner/embedded.h drivers/*.*)
target_link_libraries(ricochet_runner PUBLIC Threads::Threads
                                      PRIVATE PkgConfig::seccomp PkgConfig::xxhash)
