# `cmake --install` and `cpack`. The program is one file: its drivers and templates are embedded.
include(GNUInstallDirs)
install(TARGETS ricochet)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The ricochet authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Judges, stress-tests and compares function-style solutions in a sandbox.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# A toolchain is needed only by those who use its language.
# The default JDK of Ubuntu 22.04 is too old.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "openjdk-17-jdk-headless | default-jdk-headless, g++, nodejs, python3, python3-numpy")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "parallel")
include(CPack)
