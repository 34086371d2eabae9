#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"
#include "runner/process/limits.h"

namespace ricochet {

struct BenchmarkTime {
    std::string name;
    double seconds = 0;  ///< for one iteration, by the clock that the benchmark declares
};

/// The benchmarks in Google Benchmark's JSON, in its order, each name once, without those that
/// skipped themselves. Throws InputError when one reports an error, or the text is no such JSON.
std::vector<BenchmarkTime> parse_benchmark_times(std::string_view json);

/// Whether a benchmark is timed by the CPU time of a single thread, which does not count what else
/// runs on its core.
bool can_share_core(std::string_view name);

/// A Google Benchmark executable. Each method starts it once, and throws InputError if it crashes,
/// reports an error, or runs for longer than `timeout`. Any thread may call them.
class BenchmarkProgram {
public:
    BenchmarkProgram(fs::path path, Seconds timeout);

    /// The benchmarks that match `filter`: at least one. Finds them by running each once, since
    /// a listing cannot be told from what else the program prints.
    std::vector<std::string> discover(std::string_view filter) const;

    /// What a run costs before any benchmark.
    Seconds start_up_time() const;

    /// The seconds of one iteration of each benchmark, which repeats for at least `min_time`.
    std::vector<double> measure(std::span<const std::string> names, Seconds min_time) const;

private:
    std::string run(std::vector<std::string> options, std::string_view task) const;
    std::vector<BenchmarkTime> run_benchmarks(std::string_view filter, Seconds min_time,
                                              std::string_view task) const;

    fs::path path_;
    Seconds timeout_;
};

}  // namespace ricochet
