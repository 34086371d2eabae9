#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "report/report.h"

namespace ricochet {

struct GateOptions {
    std::filesystem::path baseline;
    std::filesystem::path candidate;
    std::chrono::duration<double> budget{600};
    double max_slowdown = 1.1;
    std::string filter;     ///< as for --benchmark_filter; empty for all
    int jobs = 4;           ///< the most pairs at once; never more than there are cores
    bool in_turns = false;  ///< never run two processes at once
    std::function<void(std::string_view)> progress;  ///< told how far the run is; may be empty
};

/// Runs two Google Benchmark programs in pairs and compares their times, benchmark by
/// benchmark, until all are decided or the budget is spent.
/// Throws InputError when a program crashes, hangs or reports an error, and when the two have no
/// benchmark in common.
Report gate(const GateOptions& options);

}  // namespace ricochet
