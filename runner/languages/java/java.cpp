#include "base/text.h"
#include "runner/languages/drivers.h"
#include "runner/languages/jvm/jvm.h"

namespace ricochet {
namespace {

Program build_java(const Source& source, Builder& builder) {
    const std::string key =
        digest({builder.toolchain(locate_jdk).version, embedded::compiler_java, source.text});
    return jvm_program(source, builder, builder.cached(key, [&](const fs::path& folder) {
        const fs::path& drivers = jvm_drivers(builder);
        write_file(folder / "submission.java", source.text);
        compile_on_jvm(builder, {"-cp", drivers, "ricochet.Compiler", "submission.java"}, folder,
                       {drivers});
    }));
}

}  // namespace

extern const Language java_language{
    .name = "java",
    .extensions = ".java",
    .locate = locate_jdk,
    .build = build_java,
    .runtime = "java",
    .has_jit = true,
    .example = "class Solution { int solution(int n) { return n + 1; } }"};

}  // namespace ricochet
