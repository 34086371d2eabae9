#include "checker/verify/declared_solution.h"

#include <algorithm>

#include "checker/judge.h"

namespace ricochet {

bool may_get(const DeclaredSolution& solution, Verdict verdict) {
    return std::ranges::count(solution.verdicts, verdict) > 0;
}

SubmissionResult judge_declared(const DeclaredSolution& solution,
                                const std::shared_ptr<const Problem>& problem, Plan plan,
                                Builder& builder) {
    const Submission submission{.name = solution.file.name,
                                .problem = problem,
                                .language = language_of(solution.file.name),
                                .text = solution.file.text,
                                .companions = solution.file.companions,
                                .expected = solution.verdicts,
                                .is_reference = true};
    plan.shrink_budget = {};
    if (!may_get(solution, Verdict::accepted) && !may_get(solution, Verdict::wrong_answer) &&
        problem->description().limit_rule != LimitRule::as_stated) {
        const Limits limits = plan.limits(*problem, submission.language);
        plan.time_limit = limits.time / limit_margin;
        plan.memory_limit = limits.heap() / limit_margin;
    }
    return judge(submission, plan, builder);
}

}  // namespace ricochet
