#include "checker/verdict_store.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "base/interrupt.h"
#include "base/text.h"
#include "report/formats.h"
#include "report/json/json.h"

namespace ricochet {
namespace {

// An entry has four lines and then a JSON report: a checksum of its name and all that follows, the
// digest of the other runtime, the inputs that were tried, and the cases that were left out.

constexpr std::size_t largest_entry = 32 * mebibyte;
constexpr std::uintmax_t most_verdict_bytes = 512 * mebibyte;

const std::string& program_digest() {
    static const std::string own = digest_of_file("/proc/self/exe");
    return own;
}

std::string settings_of(const Plan& plan, const Submission& submission) {
    const Limits limits = plan.limits(*submission.problem, submission.language);
    return fmt::format("{} {} {} {} {} {} {} {} {}", limits.time.count(), limits.memory,
                       limits.runtime_memory, limits.output, limits.threads,
                       plan.allowance.value_or(Seconds(-1)).count(), plan.shrink_budget.count(),
                       plan.cold, plan.sanitized_cases);
}

/// JSON cannot tell an integer from a real, nor a character from a text.
void restore_types(SubmissionResult& result, const Signature& signature) {
    Failure* failure = result.failure();
    if (failure == nullptr || !failure->test_case) return;
    FailedCase& failed = *failure->test_case;
    for (std::size_t at = 0; at < failed.arguments.size(); ++at) {
        Value& argument = failed.arguments[at];
        argument = conform(argument, signature.parameters.at(at).type).value_or(argument);
    }
    failed.expected = conform(failed.expected, signature.result).value_or(failed.expected);
}

}  // namespace

VerdictSlot::VerdictSlot(const Submission& submission, const Plan& plan, Builder& builder)
    : submission_(submission), plan_(plan), builder_(builder) {
    if (plan.verdicts.empty() || submission.language == nullptr || !submission.error.empty())
        return;
    try {
        const Problem::Description& problem = submission.problem->description();
        const std::string source = source_of(submission);
        const std::string tools = toolchain_digest(
            *submission.language, {source, submission.problem->signature()}, builder);
        std::string name =
            digest({program_digest(), tools, settings_of(plan, submission), problem.id,
                    problem.against, problem.verdict_digest, submission.name, source});
        for (const Message& note : submission.notes) name = digest({name, note.english()});
        file_ = plan.verdicts / name;
    } catch (const std::runtime_error&) {
        return;  // Judging it tells the user.
    }
}

std::string VerdictSlot::alternative_digest(bool was_used) const {
    if (!was_used) return {};
    return builder_.toolchain(submission_.language->alternative->language->locate).identity();
}

std::optional<KeptVerdict> VerdictSlot::find() const {
    std::error_code ignored;
    if (plan_.ignores_verdicts || !fs::is_regular_file(file_, ignored)) return std::nullopt;
    try {
        const std::string entry = read_file(file_, largest_entry);
        std::string_view rest = entry;
        const std::string_view checksum = take_until(rest, '\n');
        if (checksum != digest({file_.filename().string(), rest})) return std::nullopt;
        const std::string_view alternative = take_until(rest, '\n');
        if (alternative != alternative_digest(!alternative.empty())) return std::nullopt;
        const std::vector<std::string_view> tried = split(take_until(rest, '\n'), ' ');
        const std::vector<std::string_view> left_out = split(take_until(rest, '\n'), ' ');
        KeptVerdict kept{std::move(parse_report(rest, "").submissions.at(0)),
                         {tried.begin(), tried.end()}};
        SubmissionResult& result = kept.result;
        for (const std::string_view hash : left_out)
            result.left_out.push_back(parse_number<std::uint64_t>(hash).value_or(0));
        restore_types(result, submission_.problem->signature());
        result.position = submission_.position;
        result.expected = submission_.expected;
        result.used_alternative_runtime = !alternative.empty();
        result.remembered = true;
        fs::last_write_time(file_, fs::file_time_type::clock::now(), ignored);
        return kept;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

void VerdictSlot::keep(const KeptVerdict& verdict) const {
    const SubmissionResult& result = verdict.result;
    if (file_.empty() || !result.verdict() || interruption() != 0) return;
    // The sanitizers may work in the next run.
    const Coverage* coverage = result.coverage();
    if (coverage != nullptr && submission_.language->has_sanitizers && coverage->sanitized == 0 &&
        plan_.sanitized_cases > 0)
        return;
    try {
        // The file may have been saved again while it was judged.
        if (VerdictSlot(submission_, plan_, builder_).file_ != file_) return;
        std::string entry =
            fmt::format("{}\n{}\n{}\n", alternative_digest(result.used_alternative_runtime),
                        fmt::join(verdict.tried, " "), fmt::join(result.left_out, " "));
        write_json_report({.command = "judge", .submissions = {result}}, {},
                          [&](std::string_view part) { entry += part; });
        if (entry.size() >= largest_entry) return;
        fs::create_directories(file_.parent_path());
        replace_file(file_, digest({file_.filename().string(), entry}) + '\n' + entry);
    } catch (const std::runtime_error&) {
        return;
    }
}

void trim_verdicts(const fs::path& folder) {
    const auto oldest = fs::file_time_type::clock::now() - std::chrono::days(30);
    std::error_code ignored;
    std::uintmax_t bytes = 0;
    for (const fs::path& file : newest_first(folder)) {
        bytes += std::min<std::uintmax_t>(fs::file_size(file, ignored), largest_entry);
        if (fs::last_write_time(file, ignored) < oldest || bytes > most_verdict_bytes)
            fs::remove(file, ignored);
    }
}

}  // namespace ricochet
