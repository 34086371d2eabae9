#pragma once

#include <benchmark/benchmark.h>

#include "checker/judge.h"

// What the runner's benchmarks share.

namespace ricochet {

inline const fs::path source_root = RICOCHET_SOURCE_DIR;

/// The result for a right solution. Throws HarnessError for any other verdict.
SubmissionResult judge_right(const Submission& submission, const Plan& plan, Builder& builder);

/// How many cases a second `stress` runs on this stream.
double cases_a_second(const Submission& submission, const Stream& stream, int jobs,
                      Builder& builder);

/// Registers a benchmark that runs once and reports in counters. A HarnessError is its error.
void add_benchmark(const std::string& name,
                   std::function<void(benchmark::UserCounters&, Builder&)> measure);

void add_board_benchmarks();
void add_any_problem_benchmarks();

}  // namespace ricochet
