// How much faster `stress --family uniform --size 6x6` is than a process a case could be.
// The counter `ratio` is its cases a second over the starts a second of an empty program.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <array>

#include "base/errors.h"
#include "base/vectors.h"
#include "checker/judge.h"
#include "checker/sweep.h"
#include "problem/ricochet/ricochet_problem.h"

namespace ricochet {
namespace {

constexpr Seconds stress_time{3};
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

double cases_a_second(const fs::path& file, int jobs, Builder& builder) {
    Plan plan{.budget = stress_time, .jobs = jobs};
    plan.use(ricochet_problem()->stream({"uniform", "6x6", 1}));
    const SubmissionResult result =
        judge(source_submission(file, ricochet_problem()), plan, builder);
    if (result.verdict != Verdict::accepted)
        throw HarnessError(fmt::format("{} is not accepted. {}", file.string(), result.error));
    return static_cast<double>(result.cases_run) / result.run_seconds;
}

void measure(benchmark::State& state, const Subject& subject, const fs::path& file) {
    try {
        const Workspace workspace;
        Builder builder(workspace);
        while (state.KeepRunning()) {
            const double starts = starts_a_second(subject, builder);
            const double cases = cases_a_second(file, 1, builder);
            state.counters["starts"] = starts;
            state.counters["cases"] = cases;
            state.counters["ratio"] = cases / starts;
            state.counters["two_jobs"] = cases_a_second(file, 2, builder) / cases;
        }
    } catch (const HarnessError& error) {
        state.SkipWithError(error.what());
    }
}

void register_benchmarks() {
    const fs::path root = RICOCHET_SOURCE_DIR;
    for (const Subject& subject : subjects) {
        const fs::path solution = subject.solution;
        const std::array<std::pair<const char*, fs::path>, 2> kinds{{
            {"stateless", root / "solutions/submissions/accepted" / solution},
            {"globals", (root / "tests/data/globals/never_reset") += solution.extension()},
        }};
        for (const auto& [kind, file] : kinds) {
            const std::string name = fmt::format("stress/{}/{}", language_of(file)->name, kind);
            benchmark::RegisterBenchmark(name.c_str(), measure, subject, file)
                ->Iterations(1)
                ->Unit(benchmark::kSecond);
        }
    }
}

}  // namespace
}  // namespace ricochet

int main(int argc, char** argv) {
    ricochet::register_benchmarks();
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    benchmark::RunSpecifiedBenchmarks();
}
