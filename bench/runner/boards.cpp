// How much faster `stress --family uniform --size 6x6` is than a process a case could be.
// The counter `ratio` is its cases a second over the starts a second of an empty program.

#include <fmt/format.h>

#include <array>

#include "base/errors.h"
#include "base/vectors.h"
#include "bench/runner/throughput.h"
#include "problem/ricochet/ricochet_problem.h"

namespace ricochet {
namespace {

constexpr Seconds starts_time{1};

struct Subject {
    const char* solution;  ///< right, and without global state
    const char* empty_source;
    std::vector<std::string> compile_empty;  ///< arguments of the toolchain's program
    std::vector<std::string> run_empty;      ///< the same; with none, `a.out` runs
};

const std::array subjects{
    Subject{"bfs.cpp", "int main() {}", {"-O2", "empty.cpp"}, {}},
    Subject{"LevelBfs.java",
            "class E { public static void main(String[] a) {} }",
            {"com.sun.tools.javac.Main", "empty.java"},
            {"-cp", ".", "E"}},
    Subject{"bfs.py", "", {}, {"-I", "empty.py"}},
    Subject{"bfs.js", "", {}, {"empty.js"}},
};

/// Unconfined and with no input or checks, so that a process a case is shown at its best.
double starts_a_second(const Subject& subject, Builder& builder) {
    const fs::path tool = builder.toolchain(language_of(subject.solution)->locate).program;
    const SharedFolder folder = builder.workspace().new_folder();
    const auto run = [&](const std::vector<std::string>& arguments) {
        const fs::path program = arguments.empty() ? folder->path() / "a.out" : tool;
        const Finished finished = run_to_end(
            {.arguments = joined({program.string()}, arguments), .directory = folder->path()}, {});
        if (!finished.succeeded())
            throw HarnessError("the empty program fails: " + finished.output);
    };
    write_file((folder->path() / "empty") += fs::path(subject.solution).extension(),
               subject.empty_source);
    if (!subject.compile_empty.empty()) run(subject.compile_empty);
    double starts = 0;
    const Clock::time_point started = Clock::now();
    for (; Clock::now() - started < starts_time; ++starts) run(subject.run_empty);
    return starts / Seconds(Clock::now() - started).count();
}

void measure_boards(benchmark::UserCounters& counters, const Subject& subject, const fs::path& file,
                    Builder& builder) {
    const Submission submission = source_submission(file, ricochet_problem());
    const Stream stream{"uniform", "6x6", 1};
    const double starts = starts_a_second(subject, builder);
    const double cases = cases_a_second(submission, stream, 1, builder);
    counters["starts"] = starts;
    counters["cases"] = cases;
    counters["ratio"] = cases / starts;
    counters["two_jobs"] = cases_a_second(submission, stream, 2, builder) / cases;
}

}  // namespace

void add_board_benchmarks() {
    for (const Subject& subject : subjects) {
        const fs::path solution = subject.solution;
        const auto add = [&](std::string_view kind, const fs::path& file) {
            add_benchmark(fmt::format("stress/{}/{}", language_of(file)->name, kind),
                          [&subject, file](auto& counters, Builder& builder) {
                              measure_boards(counters, subject, file, builder);
                          });
        };
        add("stateless", source_root / "solutions/submissions/accepted" / solution);
        add("globals", (source_root / "tests/data/globals/never_reset") += solution.extension());
    }
}

}  // namespace ricochet
