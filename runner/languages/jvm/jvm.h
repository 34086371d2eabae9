#pragma once

#include "runner/languages/language.h"

// What Java and Kotlin share.

namespace ricochet {

Toolchain locate_jdk();

/// The compiled classes of drivers/*.java.
const fs::path& jvm_drivers(Builder& builder);

/// Runs a compiler that lives in the JVM. Throws CompileError when it rejects the source.
void compile_on_jvm(Builder& builder, const std::vector<std::string>& arguments,
                    const fs::path& folder, std::vector<fs::path> readable);

/// The program for a folder of class files, which may need a `library` jar.
Program jvm_program(const Source& source, Builder& builder, const SharedFolder& classes,
                    const fs::path& library = {});

}  // namespace ricochet
