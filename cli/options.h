#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "report/formats.h"

namespace ricochet {

// The command line, checked and converted. Each part of the program takes only the group that it
// uses.

/// What a case may use.
struct LimitOptions {
    std::optional<double> time_limit;
    std::optional<std::uint64_t> memory_limit;
    std::optional<std::uint64_t> output_limit;
    std::optional<int> thread_limit;
    bool no_sandbox = false;
};

/// What says which problem is meant. Its code runs under the limits too.
struct ProblemOptions : LimitOptions {
    std::vector<std::string> operands;
    std::string problem;
    std::vector<std::string> libraries;
    std::string against;
    std::string constraints;
    std::string signature;
    std::string input;
    std::string generator;
    std::string validator;
    std::string compare;
    std::optional<double> tolerance;
    std::string checker;
    std::string cases;
};

/// What a repository's ricochet.toml says besides default options.
struct RepositoryOptions {
    bool no_config = false;
    std::string file;  ///< empty if there is none
    std::vector<std::string> ignored;
    std::vector<std::string> library_urls;
};

/// What says which code runs on which cases, and so all that a replay repeats.
struct SubmissionOptions : ProblemOptions {
    std::vector<std::string> commands;
    std::vector<std::string> allow_read;
    std::string case_id;
    RepositoryOptions repository;
    bool fresh = false;
    std::optional<int> jobs;

    int job_count() const {
        return jobs.value_or(static_cast<int>(std::max(1U, std::thread::hardware_concurrency())));
    }
};

struct OutputOptions {
    std::string format;
    std::string output;
    std::optional<HumanLanguage> language;
    Severity fail_on = Severity::limits;  ///< the mildest failure that sets the exit code
    std::string baseline;
};

/// Each command reads the fields that it declares.
struct Options : SubmissionOptions, OutputOptions {  // NOLINT(*.Padding): there is only one
    std::string solver;
    bool path = false;
    std::string answer;
    bool testlib = false;
    bool appes = false;
    bool quick = false;

    std::string family;
    std::string size;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> count;
    bool suite = false;
    std::string out;
    std::string from;

    std::string save;
    bool watch = false;
    bool cold = false;
    Shard shard;
    std::optional<double> seconds;
    std::optional<double> shrink_seconds;
    std::optional<double> max_slowdown;
    std::optional<double> max_workload_slowdown;
    std::string filter;
    bool in_turns = false;
};

inline constexpr std::uint64_t default_seed = 1;

}  // namespace ricochet
