#include <fmt/core.h>

#include "runner/embedded.h"
#include "runner/languages/interpreted.h"
#include "runner/text.h"

namespace ricochet {
namespace {

Toolchain locate() {
    const std::string answer = ask({require_program("node", "apt install nodejs"), "-p",
                                    "process.execPath + '\\n' + process.version"});
    std::string_view lines = answer;
    const fs::path program = take_until(lines, '\n');
    return {program, fmt::format("Node {}", trimmed(lines)), installation_of(program)};
}

Program build_javascript(const Source& source, Workshop& workshop) {
    // V8 must give up before the real stack does, and after the harness's memory limit.
    Program program = interpreted(
        source, workshop,
        {workshop.toolchain(locate).program,
         fmt::format("--stack-size={}", workshop.stack_bytes() / 1024 * 7 / 8),
         fmt::format("--max-old-space-size={}", workshop.limits().memory / mebibyte + 64)},
        embedded::worker_js, "js");
    program.environment = {"OPENSSL_CONF=/dev/null"};  // Node will not start if it cannot read it
    return program;
}

}  // namespace

extern const Language javascript_language{.name = "javascript",
                                          .extensions = ".js .cjs",
                                          .locate = locate,
                                          .build = build_javascript,
                                          .runtime = "node",
                                          .has_jit = true,
                                          .example = "const solution = (n) => n + 1;"};

}  // namespace ricochet
