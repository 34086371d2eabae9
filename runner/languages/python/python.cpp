#include <algorithm>
#include <array>

#include "base/text.h"
#include "base/vectors.h"
#include "runner/languages/drivers.h"
#include "runner/languages/interpreted.h"
#include "value/declarations/source_tokens.h"

namespace ricochet {
namespace {

constexpr std::array python_driver_files{DriverFile{"worker.py", embedded::worker_py},
                                         DriverFile{"codec.py", embedded::codec_py},
                                         DriverFile{"shared_state.py", embedded::shared_state_py},
                                         DriverFile{"ready_made.py", embedded::ready_made_py},
                                         DriverFile{"errors.py", embedded::errors_py},
                                         DriverFile{"program.py", embedded::program_py}};

Toolchain examine_python(const fs::path& command) {
    const std::string answer =
        query_tool({command, "-I", "-c",
                    "import site, sys; print(sys.executable, sys.version.split()[0], sys.prefix, "
                    "site.getusersitepackages(), site.getuserbase(), sep='\\n')"});
    std::string_view lines = answer;
    const fs::path program = take_until(lines, '\n');
    const std::string_view version = take_until(lines, '\n');
    const fs::path prefix = take_until(lines, '\n');  // differs in a virtual environment
    const fs::path user_packages = take_until(lines, '\n');
    const fs::path settings = fs::path("/etc/python") += version.substr(0, version.rfind('.'));
    return require_version({program,
                            "Python " + std::string(version),
                            joined(installation_of(program), {prefix / "lib", prefix / "pyvenv.cfg",
                                                              settings, user_packages}),
                            {"PYTHONUSERBASE=" + std::string(take_until(lines, '\n'))}},
                           "Python 3.9");
}

Toolchain locate_python() {
    return examine_python(require_program("python3", "apt install python3"));
}

/// The system's package serves only the system's Python, which may not be the first on PATH.
Toolchain locate_python_with_numpy() {
    // -P would keep the current folder off the path, but it needs Python 3.11.
    const std::string probe =
        "import sys; sys.path = [folder for folder in sys.path if folder]; "
        "import importlib.util as util; sys.exit(not util.find_spec('numpy'))";
    for (const fs::path& command : find_programs("python3")) {
        try {
            query_tool({command, "-E", "-c", probe});
            return examine_python(command);
        } catch (const HarnessError&) {
            continue;  // it lacks NumPy, or is too old
        }
    }
    return locate_python();
}

bool uses_numpy(std::string_view source) {
    return std::ranges::count(source_tokens(source, Dialect::python), "numpy") > 0;
}

const Toolchain& choose_python(const Source& source, Builder& builder) {
    return builder.toolchain(uses_numpy(source.text) ? locate_python_with_numpy : locate_python);
}

Program build_for(const Toolchain& python, const Source& source, Builder& builder) {
    Program program = interpreted(source, builder, {python.program, "-B"}, python_driver_files);
    // A fault that depends on a set's order then replays. Memory that one case frees is kept for
    // the next, which would otherwise pay for each page again. Solutions that the site accepted
    // convert integers of far more digits than newer Pythons allow. NumPy would start a thread for
    // each core, whose spinning counts as time.
    program.environment = {"PYTHONHASHSEED=0", "MALLOC_TOP_PAD_=33554432",
                           "PYTHONINTMAXSTRDIGITS=0", "OPENBLAS_NUM_THREADS=1",
                           "OMP_NUM_THREADS=1"};
    if (source.signature.is_program()) {
        write_file(program.files->path() / "sitecustomize.py", embedded::sitecustomize_py);
        // Relative, because the variable cannot hold the colon that TMPDIR may have.
        program.environment.push_back("PYTHONPATH=../" + program.files->path().filename().string());
    }
    return program;
}

Program build_python(const Source& source, Builder& builder) {
    return build_for(choose_python(source, builder), source, builder);
}

Toolchain locate_pypy() {
    Toolchain pypy = examine_python(require_program("pypy3", "apt install pypy3"));
    pypy.version += " on PyPy";
    // Its young generation would be as large as half the processor's cache, and count as memory.
    pypy.environment.emplace_back("PYPY_GC_NURSERY=4MB");
    return pypy;
}

Program build_pypy(const Source& source, Builder& builder) {
    return build_for(builder.toolchain(locate_pypy), source, builder);
}

constexpr std::string_view python_example = "def solution(n): return n + 1";

constexpr Language pypy_language{.name = "python",
                                 .extensions = ".py",
                                 .locate = locate_pypy,
                                 .build = build_pypy,
                                 .runtime = "pypy3",
                                 .has_jit = true,
                                 .optional = true,
                                 .example = python_example};

constexpr AlternativeRuntime pypy_runtime{
    .title = "PyPy",
    .usual_title = "CPython",
    .language = &pypy_language,
    .can_run = [](std::string_view source) { return !uses_numpy(source); },
    .limit_error = "RecursionError"};

}  // namespace

extern const Language python_language{.name = "python",
                                      .extensions = ".py",
                                      .locate = locate_python,
                                      .build = build_python,
                                      .choose = choose_python,
                                      .runtime = "python3",
                                      .example = python_example,
                                      .alternative = &pypy_runtime};

}  // namespace ricochet
