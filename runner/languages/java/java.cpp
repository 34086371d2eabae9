#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.h"
#include "runner/languages/drivers.h"
#include "runner/languages/jvm/jvm.h"

namespace ricochet {
namespace {

constexpr std::string_view ready_made_java_imports =
    "import java.math.*; import java.util.*; import java.util.concurrent.*; "
    "import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.stream.*";

std::string java_declaration(const Signature& signature) {
    std::vector<std::string> types;
    types.reserve(signature.parameters.size());
    for (const Parameter& parameter : signature.parameters)
        types.push_back(to_string(parameter.type));
    return fmt::format("{} {}({})", to_string(signature.result), signature.name,
                       fmt::join(types, ", "));
}

Program build_java(const Source& source, Builder& builder) {
    const std::string text = with_ready_made_imports(source, ready_made_java_imports);
    const Jars jars = installed_jars();
    const std::string key = digest({builder.toolchain(locate_jdk).version, embedded::compiler_java,
                                    jars.key, digest_of(source.companions), text});
    const SharedFolder classes = builder.cached(key, [&](const fs::path& folder) {
        write_file(folder / "submission.java", text);
        // javac compiles the sources that it needs and finds on the class path.
        const std::string class_path =
            ".:" + write_companions(source.companions, folder).string() + jars.class_path;
        compile_on_jvm(builder, {.command = {"ricochet.Compiler", "submission.java", class_path}},
                       folder);
        remove_companions(folder);
    });
    return jvm_program(source, builder, classes, java_declaration(source.signature));
}

}  // namespace

extern const Language java_language{
    .name = "java",
    .extensions = ".java",
    .locate = locate_jdk,
    .build = build_java,
    .surroundings = jvm_digest,
    .runtime = "java",
    .has_jit = true,
    .example = "class Solution { int solution(int n) { return n + 1; } }"};

}  // namespace ricochet
