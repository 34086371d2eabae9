#pragma once

#include "runner/languages/jvm/warm_compiler.h"
#include "runner/languages/language.h"

// What Java and Kotlin share.

namespace ricochet {

Toolchain locate_jdk();

/// Writes the harness's own sources to `folder` and compiles them there. Throws HarnessError.
void compile_driver_on_jvm(Builder& builder, std::span<const DriverFile> files,
                           const std::vector<std::string>& options, const fs::path& folder);

/// The compiled classes of driver/*.java.
const fs::path& jvm_drivers(Builder& builder);

/// A folder of the workspace as a JVM in another of its folders finds it. The path is relative,
/// because a class path cannot hold the colon that TMPDIR may have.
std::string class_path_entry(const fs::path& folder);

/// The user's libraries: the .jar files that CLASSPATH names. A folder there would open too much.
struct Jars {
    std::vector<fs::path> files;
    std::string class_path;  ///< with a colon before each
    std::string key;         ///< changes when one of them does
};

Jars installed_jars();

/// For `Language::surroundings`: the JDK and those libraries.
std::string jvm_digest(Builder& builder);

/// Runs a compiler that lives in the JVM. Throws CompileError when it rejects the source.
void compile_on_jvm(Builder& builder, const JvmCompilation& compilation, const fs::path& folder);

/// The source with LeetCode's ready-made imports, if it has those, and with no line moved.
std::string with_ready_made_imports(const Source& source, std::string_view imports);

/// The program for a folder of class files, which may need a `library` jar. Its messages show
/// the method that is wanted as `declaration`.
Program jvm_program(const Source& source, Builder& builder, const SharedFolder& classes,
                    const std::string& declaration, const fs::path& library = {});

}  // namespace ricochet
