#include "cli/unnamed_files.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/errors.h"
#include "problem/recognition/unnamed.h"
#include "runner/worker/executor.h"

namespace ricochet {
namespace {

/// The first example has an answer that a solution of another problem would hardly give.
bool answers_first_example(const Submission& submission, Builder& builder) {
    const Example example =
        catalog_problem(default_problem).value_or(ProblemDefinition{}).examples.at(0);
    const Limits limits{.time = Seconds(3)};
    try {
        const Program program = make_program(submission, source_of(submission), limits, builder);
        return Executor(program, builder.workspace())
                   .run_cold({&example.arguments, &example.result}, limits)
                   .value == example.result;
    } catch (const CompileError&) {
        return false;
    }
}

}  // namespace

bool options_imply_default_problem(const SubmissionOptions& options, const Problem& problem) {
    const auto is_builtin = [](const std::string& name) {
        return name.starts_with(builtin_prefix);
    };
    return std::ranges::any_of(options.operands, is_builtin) ||
           (!options.case_id.empty() && problem.find(options.case_id));
}

bool proves_default_problem(const Submission& submission, const SourceClues& code,
                            Problems& problems) {
    const Likeness likeness = likeness_to_default_problem(code);
    if (likeness != Likeness::possible) return likeness == Likeness::evident;
    // A solution of another problem may give that answer by chance, so its names come first.
    const std::vector<const CatalogEntry*> alike = problems_with_same_names(code);
    if (!alike.empty() && std::ranges::count(alike, catalog_entry(default_problem)) == 0)
        return false;
    return answers_first_example(submission, problems.builder());
}

void ask_for_problem(const fs::path& file, const SourceClues& code) {
    std::vector<std::string> likeliest;
    for (const CatalogEntry* entry : likeliest_problems(code)) {
        likeliest.push_back(fmt::format("{} {}", entry->id,
                                        entry->aliases.empty() ? entry->title : entry->aliases[0]));
    }
    throw InputError(fmt::format(
        "{}: {}nothing says which problem it solves; name that with --problem NUMBER. {}",
        file.string(), code.has_function() ? "" : "it has no solution function, and ",
        likeliest.empty() ? fmt::format("`ricochet list problems` shows the catalog; {} is {}",
                                        catalog_entry(default_problem)->title, default_problem)
                          : fmt::format("The likeliest: {}", fmt::join(likeliest, ", "))));
}

}  // namespace ricochet
