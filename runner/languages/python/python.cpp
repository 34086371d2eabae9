#include "base/text.h"
#include "base/vectors.h"
#include "runner/languages/drivers.h"
#include "runner/languages/interpreted.h"

namespace ricochet {
namespace {

Toolchain locate_python() {
    const std::string answer =
        ask({require_program("python3", "apt install python3"), "-I", "-c",
             "import site, sys; print(sys.executable, sys.version.split()[0], sys.prefix, "
             "site.getusersitepackages(), sep='\\n')"});
    std::string_view lines = answer;
    const fs::path program = take_until(lines, '\n');
    const std::string_view version = take_until(lines, '\n');
    const fs::path prefix = take_until(lines, '\n');  // differs in a virtual environment
    const fs::path settings = fs::path("/etc/python") += version.substr(0, version.rfind('.'));
    return {program, "Python " + std::string(version),
            joined(installation_of(program), {prefix / "lib", prefix / "pyvenv.cfg", settings}),
            take_until(lines, '\n')};
}

Program build_python(const Source& source, Builder& builder) {
    Program program =
        interpreted(source, builder, {builder.toolchain(locate_python).program, "-s", "-B"},
                    embedded::worker_py, "py");
    program.environment = {"PYTHONHASHSEED=0"};  // a fault that depends on a set's order replays
    return program;
}

}  // namespace

extern const Language python_language{.name = "python",
                                      .extensions = ".py",
                                      .locate = locate_python,
                                      .build = build_python,
                                      .runtime = "python3",
                                      .example = "def solution(n): return n + 1"};

}  // namespace ricochet
