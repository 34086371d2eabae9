#include "runner/embedded.h"
#include "runner/languages/jvm.h"
#include "runner/text.h"

namespace ricochet {
namespace {

Program build_java(const Source& source, Workshop& workshop) {
    const std::string key =
        digest({workshop.toolchain(locate_jdk).version, embedded::compiler_java, source.text});
    return jvm_program(source, workshop, workshop.cached(key, [&](const fs::path& folder) {
        const fs::path& drivers = jvm_drivers(workshop);
        write_file(folder / "submission.java", source.text);
        compile_on_jvm(workshop, {"-cp", drivers, "ricochet.Compiler", "submission.java"}, folder,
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
