#include <array>

#include "base/text.h"
#include "base/vectors.h"
#include "runner/languages/drivers.h"
#include "runner/languages/interpreted.h"

namespace ricochet {
namespace {

constexpr std::array python_driver_files{DriverFile{"worker.py", embedded::worker_py},
                                         DriverFile{"codec.py", embedded::codec_py},
                                         DriverFile{"shared_state.py", embedded::shared_state_py},
                                         DriverFile{"ready_made.py", embedded::ready_made_py}};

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
    return require_version(
        {program, "Python " + std::string(version),
         joined(installation_of(program), {prefix / "lib", prefix / "pyvenv.cfg", settings}),
         take_until(lines, '\n')},
        "Python 3.9");
}

Program build_python(const Source& source, Builder& builder) {
    Program program =
        interpreted(source, builder, {builder.toolchain(locate_python).program, "-s", "-B"},
                    python_driver_files);
    // A fault that depends on a set's order then replays. Memory that one case frees is kept for
    // the next, which would otherwise pay for each page again. Solutions that the site accepted
    // convert integers of far more digits than newer Pythons allow.
    program.environment = {"PYTHONHASHSEED=0", "MALLOC_TOP_PAD_=33554432",
                           "PYTHONINTMAXSTRDIGITS=0"};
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
