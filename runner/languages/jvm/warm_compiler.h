#pragma once

#include <string>
#include <vector>

#include "runner/languages/language.h"

namespace ricochet {

/// A compiler that lives in the JVM: its main class, and that class's arguments.
struct JvmCompilation {
    fs::path jar;  ///< empty for javac, which the drivers call
    std::vector<std::string> command;
    std::vector<fs::path> readable;
};

/// Compiles the sources in `folder` in a JVM that has compiled others, which takes a tenth of the
/// time. A compiler runs none of a source's code, so they cannot affect each other. Returns false,
/// with the folder as it was, unless that succeeds: only a new process decides on an error.
bool compile_warm(Builder& builder, const JvmCompilation& compilation, const fs::path& folder);

}  // namespace ricochet
