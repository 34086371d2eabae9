#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "base/errors.h"
#include "base/messages/machine.h"
#include "base/text.h"
#include "runner/languages/jvm/jvm.h"

namespace ricochet {
namespace {

/// The "program" is the compiler's jar: `kotlinc` is a script that would choose a JDK of its own.
Toolchain locate_kotlin() {
    const fs::path script = fs::canonical(require_program(
        "kotlinc", "micromamba install -c conda-forge kotlin, or sdk install kotlin"));
    const fs::path prefix = script.parent_path().parent_path();
    for (const char* place : {"", "libexec", "libexec/kotlin", "share/kotlin"}) {
        const fs::path home = prefix / place;
        const fs::path compiler = home / "lib/kotlin-compiler.jar";
        if (!fs::exists(compiler)) continue;
        const fs::path build = home / "build.txt";
        // The version keys the build cache, so the jar's size stands in where a package omits it.
        const std::string version =
            fs::exists(build) ? read_file(build)
                              : fmt::format("(unnumbered, {} bytes)", fs::file_size(compiler));
        return {compiler, fmt::format("Kotlin {}", trimmed(version)), {home / "lib", build}};
    }
    throw HarnessError(msg::no_kotlin_jar(script.string()));
}

std::string kotlin_type(Type type) {
    constexpr std::array names{"Int", "Long", "Double", "Boolean", "Char", "String"};
    std::string name = names.at(static_cast<std::size_t>(type.scalar));
    for (int level = 0; level < type.depth; ++level) {
        const bool is_primitive = level == 0 && type.scalar != Scalar::string;
        name = is_primitive ? fmt::format("{}Array", name) : fmt::format("Array<{}>", name);
    }
    return name;
}

std::string kotlin_declaration(const Signature& signature) {
    std::vector<std::string> parameters;
    parameters.reserve(signature.parameters.size());
    for (const auto& [type, name] : signature.parameters) {
        parameters.push_back(fmt::format("{}: {}", name, kotlin_type(type)));
    }
    return fmt::format("fun {}({}): {}", signature.name, fmt::join(parameters, ", "),
                       kotlin_type(signature.result));
}

Program build_kotlin(const Source& source, Builder& builder) {
    const std::string text =
        with_ready_made_imports(source, "import java.util.*; import kotlin.math.*");
    const Toolchain& kotlin = builder.toolchain(locate_kotlin);
    const Toolchain& jdk = builder.toolchain(locate_jdk);
    const fs::path library = kotlin.program.parent_path() / "kotlin-stdlib.jar";
    const Jars jars = installed_jars();
    const JvmCompilation compilation{
        kotlin.program,
        {"org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-no-stdlib", "-no-reflect", "-cp",
         library.string() + jars.class_path, "-nowarn", "-d", ".", "submission.kt"},
        kotlin.readable};
    const std::string key = digest(
        {kotlin.version, jdk.version, fmt::format("{}", compilation.command), jars.key, text});
    const SharedFolder classes = builder.cached(key, [&](const fs::path& folder) {
        write_file(folder / "submission.kt", text);
        try {
            compile_on_jvm(builder, compilation, folder);
        } catch (const CompileError& error) {
            // A new Kotlin refuses functions that older ones have, such as `toUpperCase`.
            if (!contains(error.details, "' is deprecated")) throw;
            write_file(folder / "submission.kt", "@file:Suppress(\"DEPRECATION_ERROR\") " + text);
            compile_on_jvm(builder, compilation, folder);
        }
    });
    return jvm_program(source, builder, classes, kotlin_declaration(source.signature), library);
}

}  // namespace

extern const Language kotlin_language{.name = "kotlin",
                                      .extensions = ".kt",
                                      .locate = locate_kotlin,
                                      .build = build_kotlin,
                                      .surroundings = jvm_digest,
                                      .has_jit = true,
                                      .optional = true,
                                      .example = "class Solution { fun solution(n: Int) = n + 1 }"};

}  // namespace ricochet
