#pragma once

#include <cstdint>

#include "cli/options.h"

namespace ricochet {

enum class ExitCode : std::uint8_t { passed = 0, rejected = 1, bad_input = 2, harness_failed = 3 };

// One file each. They throw InputError for `bad_input`.
ExitCode run_check(const Options& options);
ExitCode run_compare(const Options& options);
ExitCode run_doctor(const Options& options);
ExitCode run_export(const Options& options);
ExitCode run_gate(const Options& options);
ExitCode run_gen(const Options& options);
ExitCode run_judge(const Options& options);
ExitCode run_library(const Options& options);
ExitCode run_list(const Options& options);
ExitCode run_new(const Options& options);
ExitCode run_one_input(const Options& options);  ///< `run`
ExitCode run_report(const Options& options);
ExitCode run_slowest(const Options& options);
ExitCode run_solve(const Options& options);
ExitCode run_stress(const Options& options);
ExitCode run_verify(const Options& options);
ExitCode run_watch(const Options& options);  ///< `judge --watch`

}  // namespace ricochet
