#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/message.h"
#include "report/growth.h"
#include "value/drawing.h"
#include "value/value.h"

namespace ricochet {

enum class Verdict : std::uint8_t {
    accepted,
    wrong_answer,
    time_limit,
    memory_limit,
    output_limit,
    runtime_error,
    compile_error,
    undefined_behaviour,
};

struct FailedCase {
    std::string id;
    std::uint64_t position = 0;  ///< of the case first failed, from 0, counted over all shards
    Arguments arguments;
    Value expected;
    Drawing drawing;
    std::string shrunk_from;           ///< the size first failed on, as in "7x9"; empty if the same
    std::vector<std::string> names;    ///< of the arguments; empty in the first release's reports
    std::optional<std::string> input;  ///< what a program reads
};

/// Any verdict but `accepted`.
class FailingVerdict {
public:
    /// Throws std::logic_error for `accepted`.
    FailingVerdict(Verdict verdict);               // NOLINT(*-explicit-*): it is a verdict
    operator Verdict() const { return verdict_; }  // NOLINT(*-explicit-*)

private:
    Verdict verdict_;
};

/// Where a program's output first differs from the expected one, in bytes from the start of each.
struct DifferingPlace {
    std::uint64_t in_expected = 0;
    std::uint64_t in_returned = 0;
};

/// How much a failure matters, the worst first.
enum class Severity : std::uint8_t {
    common,  ///< it fails on ordinary inputs
    rare,    ///< an edge case
    limits,  ///< only near the stated limits
};

/// How a submission did on some ordinary inputs.
struct OrdinarySample {
    std::uint64_t tried = 0;
    std::uint64_t failed = 0;
};

struct Failure {
    std::optional<FailedCase> test_case;  ///< nothing for a compile error
    /// Nothing, a value of the result's type, or a description of what was returned instead.
    std::variant<std::monostate, Value, Message> returned;
    Message message;      ///< one line, as in "expected 2, got -1"
    std::string details;  ///< compiler errors, a stack trace or a sanitizer's report
    std::string output;   ///< what the submission printed, cut short
    Message hint;
    std::string replay;  ///< a command, quoted for the shell
    std::string saved;   ///< the file that --save wrote

    /// With --against: the file that gave `expected`, which is not known to be right either.
    std::string against;
    /// Other answers than `expected` are right too (in another order, by a hook, or within a
    /// tolerance), so the first difference from it says nothing.
    bool several_answers = false;
    FailingVerdict verdict = Verdict::wrong_answer;
    std::optional<DifferingPlace> difference;
    std::optional<Severity> severity;  ///< nothing if it was not rated, as in the first release
    OrdinarySample sample;             ///< on which the severity rests

    /// `nothing` unless it returned a value of the result's type.
    Value returned_value() const;
};

/// What `slowest` found.
struct SlowestInput {
    std::optional<FailedCase> test_case;  ///< nothing if it is the failure's
    std::string size;                     ///< as in "7x9"
    CallTime time;
    std::optional<CallTime> typical;    ///< on uniformly random inputs of that size
    std::optional<CallTime> reference;  ///< on this input
    Growth growth;
    std::string replay;
    std::string saved;
};

/// The cases that an accepted submission has passed.
struct Coverage {
    struct Enumeration {
        std::uint64_t run = 0;
        std::uint64_t total = 0;  ///< the size is exhausted when `run` reaches this
        Message name;             ///< what to show, if the size's key is in words, as "3 items" is
    };
    std::map<std::string, std::uint64_t> families;
    std::map<std::string, Enumeration> sizes;
    std::uint64_t sanitized = 0;  ///< cases that also ran under the sanitizers
    std::string slowest_case;
    double slowest_seconds = 0;
    std::uint64_t answers = 0;  ///< how many different ones were expected; 0 when not counted
    /// How many cases a whole pass has. 0 for a search that has no end.
    std::uint64_t planned = 0;
};

/// The harness, the machine or the problem failed, so nothing is known of the submission.
struct NoVerdict {
    Message error;
};

/// A ratio of times, above 1 when slower than the baseline, with its confidence interval.
struct Ratio {
    double estimate = 1;
    double low = 1;
    double high = 1;
};

/// A submission's place in `compare`. The first submission is the baseline of the ratios.
struct Standing {
    struct Workload {
        std::string name;
        double seconds = 0;  ///< of one call
        Ratio ratio;
        bool too_slow = false;  ///< established to be slower than allowed, by itself
    };
    int rank = 0;  ///< from 1; tied submissions share a rank
    Ratio ratio;   ///< the geometric mean over the workloads
    std::vector<Workload> workloads;
    bool too_slow = false;  ///< established to be slower than a flag allows
    /// The worst workload, if that is what --max-workload-slowdown fails the submission for.
    std::string failed_workload;
    /// Each submission has its own input here, so this is no part of the mean, and fails nothing.
    std::optional<Workload> own_slowest;
};

/// How a result stands to that of the same file in an earlier report.
struct SinceBaseline {
    enum class State : std::uint8_t {
        new_failure,
        known,  ///< the baseline has this failure, or this lack of a verdict
        mended,
    };
    State state = State::new_failure;
    bool edited = false;     ///< the baseline has the file with another source
    std::string moved_from;  ///< its path in the baseline, if that is another
};

struct SubmissionResult {
    std::string path;
    std::string language;
    std::uint64_t position = 0;  ///< among the submissions of all shards, from 0
    std::variant<NoVerdict, Coverage, Failure> judgement;  ///< a pass is what it covered
    std::vector<Verdict> expected;  ///< what its folder's name allows; empty expects `accepted`
    std::uint64_t cases_run = 0;
    double run_seconds = 0;  ///< wall time spent on cases, without compiling or shrinking
    std::uint64_t peak_memory_bytes = 0;  ///< 0 when not measured
    std::optional<Standing> standing;
    std::string problem;  ///< the catalog number, or the folder
    std::string problem_title;
    std::vector<std::string> problem_aliases;  ///< the first is the title in Korean
    std::vector<Message> notes;    ///< what the user should know although it is no verdict
    double sanitizer_seconds = 0;  ///< the part of `run_seconds` spent under the sanitizers
    std::optional<SlowestInput> slowest;
    bool used_alternative_runtime = false;  ///< such as PyPy; a report says so in a note
    bool remembered = false;  ///< an earlier run judged it, and nothing has changed since
    /// The hashes of the ids of the cases that a partial pass had no time for. No report has them.
    std::vector<std::uint64_t> left_out;
    std::string source_digest;  ///< empty if it has no source, and in the reports of 1.0
    /// Nothing without a baseline, for a pass that mends nothing, and for a new lack of a verdict.
    std::optional<SinceBaseline> since_baseline;

    std::optional<Verdict> verdict() const;
    /// Why there is no verdict; empty if there is one.
    Message error() const;
    const Failure* failure() const { return std::get_if<Failure>(&judgement); }
    Failure* failure() { return std::get_if<Failure>(&judgement); }
    const Coverage* coverage() const { return std::get_if<Coverage>(&judgement); }
    Coverage* coverage() { return std::get_if<Coverage>(&judgement); }
};

/// A source file that was not judged.
struct SkippedFile {
    std::string path;
    Message reason;  ///< the same for the same cause, so that files can be counted by it
};

enum class Change : std::uint8_t { faster, unchanged, slower, inconclusive, added, removed };

/// One benchmark in `gate`. An added or removed one has only its name.
struct BenchmarkResult {
    std::string name;
    Change change = Change::inconclusive;
    double baseline_seconds = 0;
    double candidate_seconds = 0;
    Ratio ratio;
    int samples = 0;
    bool too_slow = false;  ///< established to be slower than --max-slowdown allows
};

struct Shard {
    int index = 1;  ///< from 1
    int count = 1;
};

/// The result of a command as plain data. Every output format reads this and nothing else.
struct Report {
    std::string command;                          ///< judge, stress, compare or gate
    std::map<std::string, std::string> settings;  ///< to show, as in "seed": "7"
    std::string run;  ///< a digest of the settings and the sources, equal in the shards of one run
    Shard shard;
    bool complete = true;  ///< false after an interrupt
    std::vector<SubmissionResult> submissions;
    std::vector<BenchmarkResult> benchmarks;
    std::vector<Message> warnings;
    std::vector<SkippedFile> skipped;
    std::string directory;  ///< where the command ran, and so where its replay commands run
    std::string baseline;   ///< the name of the report that this one was compared with, if any
};

/// Indexed by `Verdict`.
inline constexpr std::array<std::string_view, 8> verdict_names{"AC",  "WA", "TLE", "MLE",
                                                               "OLE", "RE", "CE",  "UB"};

/// Indexed by `Severity`.
inline constexpr std::array<std::string_view, 3> severity_names{"common", "rare", "limits"};

std::string_view to_string(Verdict verdict);

/// Of a result that has not passed. Whatever is not known to matter less counts as `common`.
Severity severity_of(const SubmissionResult& result);

/// Whether the submission got the verdict expected of it and was fast enough.
bool passed(const SubmissionResult& result);
/// Whether it was accepted on only a part of its cases, as it was too slow to run them all.
bool is_partial_pass(const SubmissionResult& result);

// By its comparison with a baseline.
bool is_new_failure(const SubmissionResult& result);
bool is_known(const SubmissionResult& result);
bool is_mended(const SubmissionResult& result);

/// Whether it makes the exit code other than 0, when `fail_on` is the mildest failure that does.
bool fails_the_run(const SubmissionResult& result, Severity fail_on);

}  // namespace ricochet
