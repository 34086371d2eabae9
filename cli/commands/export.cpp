#include <fmt/format.h>
#include <algorithm>

#include "base/interrupt.h"
#include "base/text.h"
#include "base/vectors.h"
#include "checker/verify/declared_solution.h"
#include "cli/session.h"
#include "cli/sources.h"
#include "problem/export/kattis_export.h"
#include "report/wording/quantities.h"
#include "report/wording/terminal.h"
#include "report/wording/wording.h"
#include "runner/languages/encoding.h"

namespace ricochet {
namespace {

void require_free_folder(const std::string& folder) {
    std::error_code error;
    if (!fs::exists(fs::symlink_status(folder, error))) return;
    if (!fs::is_directory(folder, error))
        throw InputError(fmt::format("--out {}: this is not a folder", folder));
    if (fs::is_empty(folder, error)) return;
    throw InputError(
        fmt::format("--out {}: {}", folder,
                    error ? error.message() : "this folder is not empty; name a new one"));
}

/// The files appear in the folder only once `fill` has written them all.
void fill_whole(const fs::path& folder, const std::function<void(const fs::path&)>& fill) {
    const fs::path target = fs::weakly_canonical(fs::absolute(folder));
    fs::path nearest = target;
    while (!fs::exists(nearest)) nearest = nearest.parent_path();
    const TemporaryFolder scratch(nearest);
    fill(scratch.path() / target.lexically_relative(nearest));
    for (const fs::path& made : std::vector<fs::path>(fs::directory_iterator(scratch.path()), {}))
        fs::rename(made, nearest / made.filename());
}

/// A package's own, or else the reference and the files in the problem's folder `submissions`.
std::vector<DeclaredSolution> solutions_to_export(const Problems::Defined& defined) {
    const auto& [definition, problem] = defined;
    if (definition.is_package) return definition.solutions;
    std::vector<DeclaredSolution> solutions{
        {definition.reference.value_or(SourceFile{}), {Verdict::accepted}}};
    const fs::path folder = definition.folder / "submissions";
    if (definition.folder.empty() || !fs::is_directory(folder) || fs::is_empty(folder))
        return solutions;
    Report left_out;
    for (const fs::path& file : find_sources(folder, left_out)) {
        const Submission submission = source_submission(file, problem);
        if (submission.language == nullptr) continue;
        solutions.push_back(
            {{file, decode_source(source_of(submission))},
             submission.expected.empty() ? std::vector{Verdict::accepted} : submission.expected});
    }
    return solutions;
}

/// One that is meant to fail is judged, so that the package has a case on which it does. Returns
/// the cause if the solution is left out.
std::string export_solution(const DeclaredSolution& solution, const Problems::Shared& problem,
                            const Plan& plan, Builder& builder, KattisExport& package) {
    if (solution.verdicts == std::vector{Verdict::accepted}) {
        package.add_solution(solution.file, Verdict::accepted);
        return "";
    }
    if (may_get(solution, Verdict::accepted))
        return "it may pass or fail, and the format has no folder for that";
    const SubmissionResult result = judge_declared(solution, problem, plan, builder);
    const Failure* failure = result.failure();
    if (!passed(result) || failure == nullptr || !failure->test_case)
        return "it gets " + verdict_phrase(result).text;
    Case failed = case_of(failure->test_case->arguments, counterexample_family);
    failed.expected = failure->test_case->expected;
    package.add_case(std::move(failed));
    package.add_solution(solution.file, failure->verdict);
    return "";
}

bool is_package_name(const std::string& name) {
    return std::ranges::all_of(
        name, [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'); });
}

}  // namespace

ExitCode run_export(const Options& options) {
    if (!options.format.empty() && lower_case(options.format) != "kattis")
        throw InputError(fmt::format("--format takes only kattis here, not `{}`", options.format));
    require_free_folder(options.out);
    Problems problems(options);
    const Problems::Defined defined = problems.open_definition(options.operands.front());
    const auto& [definition, problem] = defined;
    require_reference(*problem);
    KattisExport package(*problem, definition);
    Builder& builder = problems.builder();
    problem->oracle().check_examples();

    Plan plan = plan_from(options);
    plan.sanitized_cases = 0;
    plan.allowance = Seconds::max();
    std::vector<std::string> warnings;
    for (const DeclaredSolution& solution : solutions_to_export(defined)) {
        const std::string cause = export_solution(solution, problem, plan, builder, package);
        if (!cause.empty())
            warnings.push_back(fmt::format("{} is left out: {}", solution.file.name, cause));
    }
    ExportSummary summary;
    fill_whole(options.out, [&](const fs::path& folder) { summary = package.write(folder); });
    if (!is_package_name(fs::canonical(options.out).filename()))
        warnings.emplace_back("the format wants only a to z and 0 to 9 in the folder's name");
    for (const std::string& warning : joined(summary.warnings, warnings))
        print_error("warning: " + warning);
    print(fmt::format(
        "Wrote {} and {} to {}\nWrite the statement in problem_statement/problem.en.tex\n",
        counted(summary.samples, "sample"), counted(summary.secret_cases, "secret case"),
        printable(options.out)));
    return ExitCode::passed;
}

}  // namespace ricochet
