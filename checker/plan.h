#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "problem/problem.h"
#include "report/report.h"
#include "runner/worker/outcome.h"

namespace ricochet {

/// The search for slow inputs, which follows the cases if they all pass.
struct SlowSearch {
    Seconds budget{};  ///< 0 leaves it out
    std::uint64_t seed = 0;
    bool describes = false;  ///< whether the result gets the slowest input, and how time grows
};

/// What to put a submission through. `judge` and `stress` differ only in this.
struct Plan {  // NOLINT(*.Padding): the fields are grouped by their meaning
    /// The cases for the submission's problem. This is called only when they are needed.
    std::function<Cases(const Problem&)> cases = [](const Problem& problem) {
        return problem.inputs().suite();
    };
    std::optional<Seconds> time_limit;          ///< if unset, the problem's own
    std::optional<std::uint64_t> memory_limit;  ///< the same
    std::uint64_t output_limit = Limits{}.output;
    int thread_limit = Limits{}.threads;
    /// How many of the first cases run again under the sanitizers, where the language has them.
    std::uint64_t sanitized_cases = std::numeric_limits<std::uint64_t>::max();
    Shard shard;                    ///< the share of the cases to run
    std::optional<Seconds> budget;  ///< the wall time after which it is a pass
    /// About how long the submission's calls may take in all. A slower one runs only the first of
    /// its cases. If unset, the problem's own.
    std::optional<Seconds> allowance;
    bool shares_failures = false;  ///< whether `judge_all` tries one file's failure on the others
    fs::path remembered_inputs;  ///< where `judge_all` keeps failures for later runs; may be empty
    fs::path verdicts;           ///< where it keeps the results of a whole suite; may be empty
    bool ignores_verdicts = false;  ///< whether it judges again what it has kept
    SlowSearch slow_search;
    bool open_ended = false;    ///< whether any number of passed cases is a pass, as after Ctrl-C
    Seconds shrink_budget{10};  ///< 0 shows the case that failed first
    /// Whether a failure gets a severity, and a pass a note if its time grows too fast.
    bool rates_results = false;
    /// Whether a file that passes also gets inputs from its own constants and branches.
    bool reads_submissions = false;
    bool cold = false;  ///< a new process for every case
    int jobs = 1;
    std::function<void(std::string_view)> progress;  ///< may be empty; called from any thread
    bool draws_bar = true;  ///< false when the bar is that of many submissions
    /// Hears each result of `judge_all` as it comes, from any thread. May be empty.
    std::function<void(const SubmissionResult&)> on_result;
    /// Hears each run in a new process, without sanitizers, with all that it printed. May be empty.
    std::function<void(const Outcome&)> on_cold_run;

    /// Makes the plan run all of these cases, whatever the problem.
    void use(Cases fixed) {
        allowance = allowance.value_or(Seconds::max());
        cases = [fixed = std::move(fixed)](const Problem&) { return fixed; };
    }

    /// Without a language, the most that any gets.
    Limits limits(const Problem& problem, const Language* language = nullptr) const {
        const Problem::Description& stated = problem.description();
        Limits limits =
            limits_by_rule(stated.limit_rule, stated.time_limit, stated.memory_limit, language);
        limits.time = time_limit.value_or(limits.time);
        limits.memory = memory_limit.value_or(limits.memory);
        if (memory_limit) limits.runtime_memory = 0;
        limits.output = output_limit;
        limits.threads = thread_limit;
        return limits;
    }
};

}  // namespace ricochet
