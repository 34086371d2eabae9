#include "cli/weak_clues.h"

#include <algorithm>

#include "base/interrupt.h"
#include "checker/judge.h"
#include "cli/remembering.h"

namespace ricochet {

std::set<std::string> failing_first_case(std::span<const Submission> submissions,
                                         const SubmissionOptions& options, Builder& builder) {
    Plan plan{.sanitized_cases = 0,
              .shrink_budget = Seconds(0),
              .cold = true,
              .jobs = options.job_count()};
    plan.cases = [](const Problem& problem) {
        // An example needs no suite.
        if (std::optional<Case> example = problem.find("example-1")) return listed({*example});
        Cases suite = problem.inputs().suite();
        suite.count = std::min<std::uint64_t>(suite.count, 1);
        return suite;
    };
    remember_verdicts(plan, options);
    std::set<std::string> failing;
    for (const SubmissionResult& result : judge_all(submissions, plan, builder)) {
        // Without a verdict, the run itself meets the same fault and reports it.
        if (result.verdict().value_or(Verdict::accepted) != Verdict::accepted)
            failing.insert(result.path);
    }
    throw_if_interrupted();
    return failing;
}

}  // namespace ricochet
